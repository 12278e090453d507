@import dev.arbitro.grader.page.Pages
@import gg.jte.Content
@param String title
@param Pages.Assets assets
@param Content body
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${assets.policy()}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${title}</title>
<style>$unsafe{assets.style()}</style>
</head>
<body>
<main>
${body}
</main>
<script>$unsafe{assets.script()}</script>
</body>
</html>
