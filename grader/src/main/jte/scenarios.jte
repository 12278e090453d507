@import dev.arbitro.grader.page.ReportPage
@import dev.arbitro.host.report.Plain
@param ReportPage page
<table class="scenarios">
  <thead><tr><th>Verdict</th><th>Scenario</th><th class="number">Points</th><th class="number wide">Tried</th><th class="wide">Games</th></tr></thead>
  <tbody>
  @for(var scenario : page.result().scenarios())
    <tr>
      <td><span class="badge ${scenario.verdict().toString()}">${scenario.verdict().toString()}</span></td>
      <td>${scenario.id()}@if(scenario.bonus()) (bonus)@endif
        @for(int failure : page.failuresOf(scenario)) <a href="#failure-${failure}">${page.failures().get(failure - 1).mistake().title()}</a>@endfor</td>
      <td class="number">@if(scenario.maxScore().signum() > 0)${scenario.score().toPlainString()} / ${scenario.maxScore().toPlainString()}@endif</td>
      <td class="number wide">@if(scenario.schedules() > 0)${scenario.tries()}@endif</td>
      <td class="wide muted">${Plain.line(scenario.message() != null ? scenario.message() : scenario.description())}</td>
    </tr>
  @endfor
  </tbody>
</table>
<dl class="legend">
  @for(var entry : page.legend())<dt>${entry.term()}</dt><dd>${entry.meaning()}</dd>@endfor
</dl>
