@import dev.arbitro.grader.page.ClassPage
@import dev.arbitro.grader.page.Pages
@import dev.arbitro.host.report.Plain
@param ClassPage page
@param Pages.Assets assets
@template.layout(title = "The class · " + page.assignment(), assets = assets, body = @`
<header>
  <div>
    <p class="eyebrow">Arbitro · ${page.assignment()} · for instructors</p>
    <h1>${page.rows().size()} ${page.rows().size() == 1 ? "student" : "students"}</h1>
    <p class="muted">${page.tally()}</p>
  </div>
</header>
<h2>Scores, in percent</h2>
<div class="distribution">
  @for(var band : page.distribution())
    <div class="band"><span class="students">@if(band.students() > 0)${band.students()}@endif</span><span class="bar" style="--height: ${band.percentOfTallest()}"></span><span class="muted">${band.label()}</span></div>
  @endfor
</div>
@if(!page.mistakes().isEmpty())
  <h2>The same mistake</h2>
  @for(var mistake : page.mistakes())
    <details class="mistake">
      <summary><b class="tally">${mistake.students().size()}</b> <b>${mistake.title()}</b> <span class="muted">${Plain.line(mistake.help())}</span></summary>
      <pre class="wraps">${mistake.example()}</pre>
      <p class="names">@for(var row : mistake.students())@template.student(row = row)@endfor</p>
    </details>
  @endfor
@endif
<h2>Everyone</h2>
<div class="scroller">
<table class="sortable">
  <thead><tr>
    <th><button type="button">Student</button></th>
    <th class="wide"><button type="button">Submission</button></th>
    <th><button type="button">Status</button></th>
    <th class="number"><button type="button">Score</button></th>
    <th class="number"><button type="button">Grade</button></th>
    <th class="wide"><button type="button">Result</button></th>
  </tr></thead>
  <tbody>
  @for(var row : page.rows())
    <tr>
      <td>@template.student(row = row)</td>
      <td class="wide muted">${row.submission()}</td>
      <td><span class="badge ${row.status().toString()}">${row.status().toString()}</span>@if(row.needsReview()) <span class="badge warning">review</span>@endif</td>
      <td class="number" data-value="${row.percent() == null ? "-1" : row.percent().toString()}">${row.score()}</td>
      <td class="number" data-value="${row.grade().value() == null ? "-1" : row.grade().value().toPlainString()}">${row.gradeText()}</td>
      <td class="wide muted">${row.summary()}</td>
    </tr>
  @endfor
  </tbody>
</table>
</div>
`)
