// The plan and the tombstone diagram of a recipe.
import { byId } from "../dom";
import type { Editor } from "../editor/editor";
import { View } from "./view";

const DIAGRAM = "(diagram).svg";

export class BootstrapView extends View {
  constructor(editor: Editor) {
    super("bootstrap", editor);
  }

  protected async render(): Promise<string> {
    const { editor } = this;
    const recipe = [editor.current, ...editor.names()].find((name) => name.endsWith(".toml"));
    byId("no-recipe").hidden = recipe !== undefined;
    if (!recipe) {
      byId("chain").hidden = true;
      return "";
    }
    const [plan, { product }] = await Promise.all([
      this.simile(["bootstrap", "plan", recipe]),
      this.simile(["bootstrap", "draw", recipe, "-o", DIAGRAM], { product: DIAGRAM }),
    ]);
    byId("chain").hidden = !product;
    byId("plan").textContent = plan.stdout;
    // As an image, the SVG can run nothing and fetch nothing.
    const diagram = byId<HTMLImageElement>("diagram");
    URL.revokeObjectURL(diagram.src);
    if (product) {
      diagram.src = URL.createObjectURL(new Blob([product.slice()], { type: "image/svg+xml" }));
      byId<HTMLAnchorElement>("save-diagram").href = diagram.src;
    }
    return plan.stderr;
  }
}
