@import dev.arbitro.grader.page.Timeline
@import dev.arbitro.grader.report.Plain
@param Timeline.Moment moment
@param Timeline timeline
!{var here = moment.place();}
<div class="moment" data-file="${here == null ? null : here.file()}" data-line="${here == null ? null : String.valueOf(here.line())}" hidden="${moment.number() < timeline.omitted() + timeline.moments().size()}">
  <table class="threads">
    <caption>Threads after step ${moment.number()}</caption>
    @for(int index = 0; index < moment.lanes().size(); index++)
      !{var lane = moment.lanes().get(index);}
      @if(lane.activity() != Timeline.Activity.UNBORN && (moment.lanes().size() <= 12 || index == moment.lane()))
        <tr data-file="${lane.place() == null ? null : lane.place().file()}" data-line="${lane.place() == null ? null : String.valueOf(lane.place().line())}">
          <td><span class="chip lane-${index % 8} ${lane.activity().toString()}">${Plain.line(timeline.threads().get(index))}</span></td>
          <td>${lane.activity().toString()} <code>${Plain.line(lane.awaits())}</code></td>
        </tr>
      @endif
    @endfor
  </table>
  @if(!moment.gauges().isEmpty())
    <table class="gauges">
      <caption>Locks and variables</caption>
      @for(var gauge : moment.gauges())
        <tr class="${gauge.justUsed() ? "used" : null}"><td><code>${Plain.line(gauge.name())}</code></td><td>${Plain.line(gauge.state())}</td></tr>
      @endfor
    </table>
  @endif
  @if(!moment.board().isEmpty())
    <figure><figcaption>Board</figcaption><pre class="board">${moment.board()}</pre></figure>
  @endif
</div>
