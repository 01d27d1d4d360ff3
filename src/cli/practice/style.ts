export const STYLE = `
:root {
  color-scheme: light dark;
  --page: light-dark(#f6f3ec, #14191f);
  --card: light-dark(#fff, #1d252e);
  --line: light-dark(#ddd6c7, #36424f);
  --accent: light-dark(#1d4e89, #9cc4f5);
  font:
    16px / 1.5 system-ui,
    sans-serif;
}
body {
  margin: 0;
  background: var(--page);
}
header {
  display: flex;
  flex-wrap: wrap;
  gap: 12px 28px;
  align-items: center;
  padding: 14px 32px;
  color: #fff;
  background: #16304f;
}
header input {
  width: 170px;
}
header form {
  display: flex;
  gap: 6px;
  margin-left: auto;
}
strong,
h1,
h2 {
  font-family: Georgia, serif;
}
strong {
  font-size: 20px;
}
a {
  color: var(--accent);
}
nav a {
  margin-right: 18px;
  color: inherit;
  text-decoration: none;
  text-underline-offset: 7px;
  &:hover,
  &[aria-current="page"] {
    text-decoration: underline 2px #f0b84a;
  }
}
main {
  max-width: 720px;
  padding: 24px 32px;
  margin: auto;
}
input,
textarea,
button {
  padding: 6px 12px;
  font: inherit;
  border: 1px solid var(--line);
  border-radius: 6px;
}
button {
  color: #1c1503;
  cursor: pointer;
  background: #f0b84a;
  border-color: transparent;
}
.cards {
  display: grid;
  gap: 10px;
  padding: 0;
  list-style: none;
}
.cards li,
.sheet,
table,
[role="status"] {
  padding: 14px 18px;
  background: var(--card);
  border: 1px solid var(--line);
  border-radius: 10px;
}
[role="status"] {
  border-left: 4px solid #2f9e63;
}
.sheet {
  display: grid;
  gap: 14px;
  & label:not(:has([type="checkbox"])) {
    display: grid;
    gap: 4px;
  }
  & button {
    justify-self: start;
  }
}
table {
  width: 100%;
  text-align: left;
  border-spacing: 0;
}
th,
td {
  padding: 8px;
}
td {
  border-top: 1px solid var(--line);
}
`;
