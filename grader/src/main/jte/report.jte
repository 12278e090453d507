@import dev.arbitro.grader.page.Pages
@import dev.arbitro.grader.page.ReportPage
@import dev.arbitro.grader.report.ClassReport
@import dev.arbitro.host.report.Plain
@param ReportPage page
@param Pages.Assets assets
!{var result = page.result();}
@template.layout(title = Plain.line(result.id()) + " · " + page.assignment(), assets = assets, body = @`
<header>
  <div>
    <p class="eyebrow">Arbitro · ${page.assignment()}</p>
    <h1>${Plain.line(result.id())}</h1>
  </div>
  <p class="score">${ClassReport.scoreOf(result)}</p>
</header>
@if(!page.refusal().isEmpty())
  <div class="callout error refusal">
    @for(var remark : page.refusal())
      <p>${remark.text()}</p>
      @if(remark.source() != null)@template.excerpt(excerpt = remark.source())@endif
    @endfor
  </div>
@endif
@if(result.needsReview())
  <p class="callout">A person will look at this result.</p>
@endif
@for(var note : result.notes())
  <p class="callout">${Plain.line(note)}</p>
@endfor
@for(var reason : result.scoring())
  <p class="callout">${Plain.line(reason)}</p>
@endfor
@if(!result.scenarios().isEmpty())
  @template.scenarios(page = page)
@endif
@for(int index = 0; index < page.failures().size(); index++)
  @template.failure(failure = page.failures().get(index), number = index + 1)
@endfor
@for(var listing : page.listings())
  @template.listing(listing = listing)
@endfor
<h2>How the grade came about</h2>
<pre class="small">${page.gradeLines()}</pre>
`)
