@import dev.arbitro.grader.page.Timeline
@import dev.arbitro.host.report.Plain
@param Timeline timeline
!{int lanes = timeline.lanes().size();}
<div class="stepper ${lanes > 5 ? "crowd" : "few"}" style="--lanes: ${lanes}" tabindex="0" role="group" aria-label="The schedule. Step through it with the arrow keys.">
  <div class="controls" hidden>
    <button type="button" data-key="Home" aria-label="First step">⇤</button>
    <button type="button" data-key="ArrowUp" aria-label="Step back">←</button>
    <button type="button" data-key="ArrowDown" aria-label="Step on">→</button>
    <button type="button" data-key="End" aria-label="Last step">⇥</button>
    <output aria-live="polite"></output>
    <span class="muted wide">Arrow keys step. Hatched: blocked. A dashed line: the thread above could have gone on.</span>
  </div>
  <div class="timeline">
    <div class="heads">
      @for(int lane = 0; lane < lanes; lane++)
        <span class="chip lane-${timeline.lanes().get(lane).colour()}" style="--lane: ${lane}">${Plain.line(timeline.lanes().get(lane).thread())}</span>
      @endfor
    </div>
    @for(var moment : timeline.moments())
      !{var step = moment.step();}
      @if(moment.folded() > 0)<p class="fold muted">${moment.folded()} ${moment.folded() == 1 ? "step is" : "steps are"} left out</p>@endif
      <div class="step ${moment.preempts() ? "preempts" : ""}" style="--lane: ${moment.lane()}">
        <span class="count">${moment.number()}</span>
        @for(int lane = 0; lane < lanes; lane++)<i class="lane-${timeline.lanes().get(lane).colour()} ${lane == moment.lane() ? "running" : moment.activities().get(lane).toString()}" style="--lane: ${lane}"></i>@endfor
        <span class="act lane-${timeline.lanes().get(moment.lane()).colour()} ${moment.place() == null ? "by-host" : ""}">
          <b>${Plain.line(step.thread())}</b>
          <span class="action">${Plain.line(step.action())}</span>
          @if(step.state() != null)<span class="state">${Plain.line(step.state())}</span>@endif
          @if(moment.place() != null)<span class="line" title="${Plain.line(moment.place().toString())}">line ${moment.place().line()}</span>@endif
        </span>
      </div>
    @endfor
  </div>
  <div class="side">
    <div class="source" hidden></div>
    @for(int index = 0; index < timeline.moments().size(); index++)
      @template.moment(moment = timeline.moments().get(index), last = index == timeline.moments().size() - 1)
    @endfor
  </div>
</div>
