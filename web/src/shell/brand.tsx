export function Brand() {
  return (
    <div className="brand">
      <img src="favicon.svg" alt="" width={28} height={28} />
      Goldkey
    </div>
  );
}
