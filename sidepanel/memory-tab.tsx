export function MemoryTab() {
  return (
    <div class="empty">
      <h2>Nothing is remembered</h2>
      <p>This version keeps nothing of your tasks. A goal, its steps and its answer are gone when the panel closes.</p>
    </div>
  );
}
