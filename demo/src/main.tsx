import { rainbow_I_classic, type Scheme } from 'mqsig';
import { render } from 'preact';
import { useState } from 'preact/hooks';
import { Footer } from './frame/Footer.tsx';
import { Header } from './frame/Header.tsx';
import { Hero } from './frame/Hero.tsx';
import { Install } from './frame/Install.tsx';
import { MeasureIt } from './measure/MeasureIt.tsx';
import { SeeIt } from './see/SeeIt.tsx';
import './styles/index.css';
import { TryIt } from './try/TryIt.tsx';

function Page() {
  const [scheme, setScheme] = useState<Scheme>(rainbow_I_classic);
  return (
    <>
      <Header />
      <main>
        <Hero />
        <TryIt scheme={scheme} onScheme={setScheme} />
        <SeeIt />
        <MeasureIt scheme={scheme} />
        <Install />
      </main>
      <Footer />
    </>
  );
}

// A file dropped beside its target would replace the page, and the keys would go with it.
for (const type of ['dragover', 'drop'] as const) {
  addEventListener(type, (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
}

const container = document.getElementById('page')!;
container.replaceChildren();
render(<Page />, container);
