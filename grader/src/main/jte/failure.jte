@import dev.arbitro.grader.page.ReportPage
@import dev.arbitro.host.report.FindingReport
@import dev.arbitro.grader.report.Mistake
@import dev.arbitro.host.report.Plain
@param ReportPage.Failure failure
@param int number
!{var finding = failure.finding(); var cause = finding.cause(); var help = FindingReport.helpFor(finding);}
<section class="failure" id="failure-${number}">
  <h2><span class="badge ${finding.severity().toString()}">${finding.severity().toString()}</span> ${failure.mistake().title()} <span class="muted">in ${failure.mistake().scenario()}</span></h2>
  @if(cause != null)<p class="cause">${Plain.line(cause.message())}</p>@endif
  <div class="story">
    <div>
      <p class="headline">@if(cause != null)<b>${failure.symptom()}.</b> @endif${failure.headline()}</p>
      @if(!failure.details().isEmpty())<pre class="${failure.mayHavePicture() ? "details" : "details wraps"}">${failure.details()}</pre>@endif
      @if(finding.sizes() != null)<p class="callout">${Plain.line(finding.sizes())}</p>@endif
      @for(var note : finding.notes())<p class="callout">${Plain.line(note)}</p>@endfor
      @if(help != null)<p class="callout help">${Plain.line(help)}</p>@endif
    </div>
    @if(!failure.graph().edges().isEmpty())
      @template.graph(graph = failure.graph(), number = number)
    @endif
  </div>
  <div class="blame">
    @for(var excerpt : failure.blamed())
      <p class="small muted">${Plain.line(excerpt.place().toString())}</p>
      @template.excerpt(excerpt = excerpt)
    @endfor
  </div>
  @if(!failure.timeline().moments().isEmpty())
    @template.timeline(timeline = failure.timeline())
  @endif
  @if(!failure.output().isBlank())
    <h3>What your code printed</h3>
    <pre class="output">${failure.output()}</pre>
  @endif
  @if(failure.replay() != null)
    <p class="small muted">To see it again, in the folder of your code:</p>
    <pre class="small replay">${failure.replay()}</pre>
  @endif
</section>
