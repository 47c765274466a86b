export function Footer() {
  return (
    <footer class="footer">
      <p>
        The table look-up is from Kwon, Kim, Sim, Lee and Seo,{' '}
        <a href="https://eprint.iacr.org/2021/1015">Look-up the Rainbow</a> (2021), and its{' '}
        <a href="https://doi.org/10.1145/3607140">journal version</a>. The attack is from Beullens,{' '}
        <a href="https://eprint.iacr.org/2022/214">Breaking Rainbow Takes a Weekend on a Laptop</a>{' '}
        (2022).
      </p>
      <p>
        mqsig {MQSIG_VERSION}. This page stores nothing and contacts no other site.{' '}
        <a href="licences.txt">Licences</a>
      </p>
    </footer>
  );
}
