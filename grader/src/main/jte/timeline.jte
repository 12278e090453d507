@import dev.arbitro.grader.page.Timeline
@import dev.arbitro.grader.report.Plain
@param Timeline timeline
!{int lanes = timeline.threads().size();}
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
        <span class="chip lane-${lane % 8}" style="--lane: ${lane}">${Plain.line(timeline.threads().get(lane))}</span>
      @endfor
    </div>
    @if(timeline.omitted() > 0)<p class="omitted muted">${timeline.omitted()} earlier steps are left out. The replay shows them.</p>@endif
    @for(var moment : timeline.moments())
      !{var step = moment.step();}
      <div class="step ${moment.preempts() ? "preempts" : ""}" style="--lane: ${moment.lane()}">
        <span class="count">${moment.number()}</span>
        @for(int lane = 0; lane < lanes; lane++)<i class="lane-${lane % 8} ${lane == moment.lane() ? "running" : moment.lanes().get(lane).activity().toString()}" style="--lane: ${lane}"></i>@endfor
        <span class="act lane-${moment.lane() % 8} ${moment.place() == null ? "by-host" : ""}">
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
    @for(var moment : timeline.moments())
      @template.moment(moment = moment, timeline = timeline)
    @endfor
  </div>
</div>
