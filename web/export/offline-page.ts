// The page that holds the whole product. The build writes it bare, and an export with data inside.

/** The chunks of scripts/vite/classic-chunks.mjs, and the function that runs them. */
export interface Site {
  names: string[];
  chunks: Record<string, { needs: string[]; run: unknown }>;
  runtime: unknown;
}

export function escapeMarkup(text: string): string {
  return text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** A function turned into a string is its source, so no file has to be read. */
export function wholeScript({ names, chunks, runtime }: Site): string {
  const definitions = names.map(
    (name) =>
      `${JSON.stringify(name)}:{needs:${JSON.stringify(chunks[name]?.needs)},run:${chunks[name]?.run}}`,
  );
  return `(${runtime})(${JSON.stringify(names)},{${definitions.join(',\n')}});`;
}

/** The page, in pieces. `stored` is JSON in which no `<` is left. */
export function offlinePage<Piece = string>(script: string, stored?: Piece): (string | Piece)[] {
  // In code, these occur only within strings and patterns, where the escape means the same.
  const inline = script.replace(/<(?=!--|\/?script)/gi, '\\x3C');
  return [
    `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Strata: the SVD, live</title>
<link rel="icon" href="data:,">
<style>body{margin:0}h1{position:absolute;margin:0;clip-path:inset(50%)}</style>
</head>
<body>
<main>
<h1>Strata</h1>
<strata-svd standalone>`,
    ...(stored ? ['<script type="application/json">', stored, '</script>'] : []),
    `</strata-svd>
<noscript>Strata needs JavaScript: every calculation runs in your browser.</noscript>
</main>
<script>${inline}</script>
</body>
</html>
`,
  ];
}
