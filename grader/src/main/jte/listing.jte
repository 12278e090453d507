@import dev.arbitro.grader.page.Listing
@import dev.arbitro.host.report.Plain
@param Listing listing
<details class="listing" data-file="${listing.file()}">
  <summary>${Plain.line(listing.file())}</summary>
  @template.code(lines = listing.lines())
</details>
