import "vue";

// Vue's JSX runtime takes children as a prop, and its types leave that out.
declare module "vue" {
  interface HTMLAttributes {
    children?: unknown;
  }
}
