// expect: error | memory
// A getter reads the field it was asked for.
const plant = {
  get size() {
    return this.size;
  },
};
plant.size;
