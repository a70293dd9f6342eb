import type { Dialog, Field, Text } from "@wellduel/client-core";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { AnswerForm } from "./answer-form.tsx";
import { ChoiceRow } from "./choice.tsx";
import { Buttons } from "./controls.tsx";

export function Table({ rows: [head = [], ...body] }: { readonly rows: Dialog["table"] }) {
  return (
    <table>
      <thead>
        <tr>
          <td />
          {head.slice(1).map((name, column) => (
            <th key={column} scope="col">
              <bdi>{name}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {body.map(([label, ...values]) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            {values.map((value, column) => (
              <td key={column}>{value}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function FieldForm({ field }: { readonly field: Field }) {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => input.current?.focus(), []);
  return <AnswerForm field={field} input={input} size="small" />;
}

export function DialogBox({ dialog, children }: { readonly dialog: Dialog; readonly children?: ComponentChildren }) {
  return (
    <div class="dialog card" role="dialog" aria-labelledby="dialog-title">
      <h2 id="dialog-title">{dialog.title}</h2>
      {dialog.lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
      {dialog.table.length > 0 && <Table rows={dialog.table} />}
      {children}
      {dialog.field && <FieldForm field={dialog.field} />}
      <Buttons actions={dialog.actions} />
    </div>
  );
}

export function DialogWithChoices({ dialog, text }: { readonly dialog: Dialog; readonly text: Text }) {
  return (
    <DialogBox dialog={dialog}>
      {dialog.choices?.map((choice) => (
        <ChoiceRow key={choice.id} choice={choice} text={text} />
      ))}
    </DialogBox>
  );
}
