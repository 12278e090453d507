@import dev.arbitro.grader.page.Listing
@import dev.arbitro.grader.report.Plain
@param Listing listing
<details class="listing" data-file="${listing.file()}">
  <summary>${Plain.line(listing.file())}</summary>
  <ol class="code">
    @for(var line : listing.lines())
      <li><code>@for(var piece : line)<span class="${piece.style().isEmpty() ? null : piece.style()}">${piece.text()}</span>@endfor</code></li>
    @endfor
  </ol>
</details>
