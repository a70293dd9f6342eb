import {
  type Binding,
  type Control,
  type OptionsScreen,
  type Parts,
  type Skin,
  sampleBlocks,
  type Text,
} from "@wellduel/client-core";
import { PAGE_TEXTS } from "@wellduel/client-core/page-texts";
import { exportSettings, importSettings } from "@wellduel/client-core/settings-file";
import { Fragment } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { touch } from "../browser/device.ts";
import { chosenFile } from "../browser/files.ts";
import { brushOf, paintBlocks } from "../canvas/blocks.ts";
import { Canvas } from "../canvas/canvas.tsx";
import { Boards } from "./boards.tsx";
import { ChoiceRow } from "./choice.tsx";
import { Button, FieldRow } from "./controls.tsx";
import { TouchPad } from "./match.tsx";
import { SwipeHelp } from "./swipe-help.tsx";
import { TopBar } from "./top-bar.tsx";

type UsedParts = Parts<"navigation" | "settings" | "notices" | "download" | "keyboard" | "commands" | "shell">;

function BindingRow({
  binding: { label, keys, prompt, add },
  text,
}: {
  readonly binding: Binding;
  readonly text: Text;
}) {
  const adder = useRef<HTMLButtonElement>(null);
  const conflicts = keys.flatMap(({ conflict }) => conflict ?? []);
  const removing = (remove: () => void) => () => {
    adder.current?.focus();
    remove();
  };
  return (
    <div class="row binding">
      <span class="label">{label}</span>
      {keys.map(({ name, conflict, remove }, index) => (
        <button
          key={index}
          type="button"
          class={conflict ? "cap clash" : "cap"}
          aria-label={`${label}: ${PAGE_TEXTS[text.locale].options.removeKey(name)}`}
          onClick={removing(remove)}
        >
          {name}
        </button>
      ))}
      <button
        ref={adder}
        type="button"
        class={prompt ? "step asking" : "step"}
        aria-label={`${label}: ${prompt ?? PAGE_TEXTS[text.locale].options.addKey}`}
        onClick={add}
      >
        {prompt ?? "+"}
      </button>
      {conflicts.length > 0 && <small class="mistake">{conflicts.join(" · ")}</small>}
    </div>
  );
}

function Row({ control, text }: { readonly control: Control; readonly text: Text }) {
  if (control.kind === "binding") return <BindingRow binding={control} text={text} />;
  if (control.kind === "choice") {
    return (
      <>
        <ChoiceRow choice={control} text={text} />
        {control.help && <small class="note help">{control.help}</small>}
      </>
    );
  }
  return control.kind === "field" ? <FieldRow field={control} /> : <Button action={control} small />;
}

function Sample({ skin, label }: { readonly skin: Skin; readonly label: string }) {
  const blocks = sampleBlocks(skin);
  const size = Math.floor(Math.min(innerWidth / 13, Math.max(30, innerHeight / 24)) * devicePixelRatio);
  return (
    <div class="sample" role="img" aria-label={label}>
      <Canvas
        size={size}
        columns={blocks.length + 1}
        rows={1}
        shows={[skin]}
        paint={(pen) => {
          paintBlocks(pen, blocks, brushOf(skin, size), 0, size);
          paintBlocks(pen, blocks.slice(0, 1), { ...brushOf(skin, size), style: "ghost" }, blocks.length * size, size);
        }}
      />
    </div>
  );
}

export function Options({ screen, parts }: { readonly screen: OptionsScreen; readonly parts: UsedParts }) {
  const { text } = parts;
  const { practice } = screen;
  const tabs = useRef<HTMLElement>(null);
  useLayoutEffect(() => tabs.current?.querySelector<HTMLElement>("[aria-current]")?.focus(), []);
  const chooseFile = () =>
    chosenFile((read) =>
      read().then(
        (bytes) => importSettings(parts, bytes),
        () => parts.notices.show(({ locale }) => PAGE_TEXTS[locale].options.notSettings),
      ),
    );
  const files = [
    {
      kind: "action" as const,
      id: "export",
      label: PAGE_TEXTS[text.locale].options.export,
      run: () => exportSettings(parts),
    },
    { kind: "action" as const, id: "import", label: PAGE_TEXTS[text.locale].options.import, run: chooseFile },
  ];
  if (practice && touch.isInUse) {
    return (
      <main class="match thumbs">
        <TopBar
          caption={PAGE_TEXTS[text.locale].options.practice}
          clock=""
          exit={PAGE_TEXTS[text.locale].options.endPractice}
          parts={parts}
        />
        <Boards panels={[practice]} text={parts.text} />
        <TouchPad parts={parts} />
      </main>
    );
  }
  return (
    <main class="page options">
      <header class="heading">
        <h1>{text.home.options}</h1>
        <nav ref={tabs} class="tabs" aria-label={text.home.options}>
          {screen.tabs.map(({ id, label, run }) => (
            <button key={id} type="button" aria-current={id === screen.tab ? "page" : undefined} onClick={run}>
              {label}
            </button>
          ))}
        </nav>
      </header>
      <div class="columns">
        <section key={screen.tab} class="card tight">
          {screen.controls.map((control) => (
            <Fragment key={control.id}>
              <Row control={control} text={text} />
              {control.id === "palette" && <Sample skin={screen.skin} label={PAGE_TEXTS[text.locale].options.sample} />}
            </Fragment>
          ))}
          {screen.tab === "controllers" && touch.isInUse && <SwipeHelp parts={parts} />}
          <p class="note" role="status">
            {screen.note}
          </p>
        </section>
        {practice && <Boards panels={[practice]} text={parts.text} />}
      </div>
      <div class="buttons">
        {[screen.back, ...files].map((action) => (
          <Button key={action.id} action={action} />
        ))}
      </div>
    </main>
  );
}
