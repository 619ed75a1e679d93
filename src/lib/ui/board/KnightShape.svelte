<!-- A knight, 100 units square, with the origin at its centre. -->
<path
  fill-rule="evenodd"
  d="M-19 25C-18 12-4 8-2-4-5-1-9 1-14 2-18 3-20 6-23 8-27 10-34 6-33 1-27-10-24-20-16-26L-15-38-7-30-2-39 2-29C20-25 29-4 25 25ZM-24 28H29V36H-24ZM-16-15a2.8 2.8 0 1 0 5.6 0 2.8 2.8 0 1 0-5.6 0Z"
/>
