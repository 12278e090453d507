@import dev.arbitro.grader.page.Excerpt
@import dev.arbitro.host.report.Plain
@param Excerpt excerpt
<figure class="excerpt" data-file="${excerpt.place().file()}" data-line="${excerpt.place().line()}" aria-label="${Plain.line(excerpt.place().toString())}">
  @template.code(lines = excerpt.lines(), first = excerpt.first(), blamed = excerpt.place().line())
</figure>
