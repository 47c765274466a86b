interface Props {
  label: string;
  disabled?: boolean;
  onFile: (file: File) => void;
}

export function FileButton({ label, disabled, onFile }: Props) {
  return (
    <label class="button">
      {label}
      <input
        type="file"
        class="unseen"
        disabled={disabled}
        onChange={({ currentTarget: input }) => {
          const file = input.files?.[0];
          // Otherwise choosing the same file again would raise no event.
          input.value = '';
          if (file) onFile(file);
        }}
      />
    </label>
  );
}
