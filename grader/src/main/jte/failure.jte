@import dev.arbitro.grader.page.ReportPage
@import dev.arbitro.grader.report.Plain
@param ReportPage.Failure failure
@param int number
!{var finding = failure.finding();}
<section class="failure" id="failure-${number}">
  <h2><span class="badge ${finding.severity().toString()}">${finding.severity().toString()}</span> ${failure.title()} <span class="muted">in ${failure.scenario()}</span></h2>
  <div class="story">
    <div>
      <p class="headline">${failure.headline()}</p>
      @if(!failure.details().isEmpty())<pre>${failure.details()}</pre>@endif
      @for(var note : finding.notes())<p class="callout">${Plain.line(note)}</p>@endfor
      @if(finding.help() != null)<p class="callout help">${Plain.line(finding.help())}</p>@endif
    </div>
    @if(!failure.graph().edges().isEmpty())
      @template.graph(graph = failure.graph(), number = number)
    @endif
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
