@import dev.arbitro.grader.page.Timeline
@import dev.arbitro.host.report.Plain
@param Timeline.Moment moment
@param boolean last
!{var focus = moment.focus();}
<div class="moment ${moment.place() == null ? "" : "own"}" data-file="${focus == null ? null : focus.file()}" data-line="${focus == null ? null : String.valueOf(focus.line())}" hidden="${!last}">
  <table class="threads">
    <caption>Threads after step ${moment.number()}</caption>
    @for(var group : moment.threads())
      !{var place = group.place();}
      <tr data-file="${place == null ? null : place.file()}" data-line="${place == null ? null : String.valueOf(place.line())}">
        <td><span class="chip ${group.style()} ${group.activity().toString()}" title="${group.members().size() > 1 ? group.names() : null}">${group.label()}</span></td>
        <td>${group.activity().toString()} <code>${Plain.line(group.awaits())}</code>@if(place != null) <span class="line">line ${place.line()}</span>@endif</td>
      </tr>
    @endfor
  </table>
  @if(!moment.gauges().isEmpty())
    <table class="gauges">
      <caption>Locks and variables</caption>
      @for(var gauge : moment.gauges())
        <tr class="${gauge.justChanged() ? "used" : null}"><td><code>${Plain.line(gauge.name())}</code></td><td>${Plain.line(gauge.state())}</td></tr>
      @endfor
    </table>
  @endif
  @if(!moment.board().isEmpty())
    <figure><figcaption>Board</figcaption><pre class="board">${moment.board()}</pre></figure>
  @endif
</div>
