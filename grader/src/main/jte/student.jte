@import dev.arbitro.grader.page.ClassPage
@param ClassPage.Row row
@if(row.report() != null)<a href="${row.report()}">${row.student()}</a>@else<span>${row.student()}</span>@endif
