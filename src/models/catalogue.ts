export const HUB = 'https://huggingface.co';

export const PLANNER_SIZES = ['135m', '360m', '1.7b'] as const;
export type PlannerSize = (typeof PLANNER_SIZES)[number];

export interface ModelFile {
  path: string;
  bytes: number;
  sha256: string;
}

export interface CatalogueEntry {
  /** Also names the folder that holds the model. */
  id: string;
  label: string;
  repository: string;
  revision: string;
  files: ModelFile[];
}

/** The shape of a Llama model whose output head is its embedding table. */
export interface Architecture {
  layers: number;
  hidden: number;
  heads: number;
  kvHeads: number;
  ropeTheta: number;
}

export interface PlannerBase extends CatalogueEntry {
  architecture: Architecture;
}

const weights = (bytes: number, sha256: string): ModelFile[] => [{ path: 'model.safetensors', bytes, sha256 }];

export const PLANNERS: Record<PlannerSize, PlannerBase> = {
  '135m': {
    id: 'planner-135m',
    label: 'Planner (SmolLM2 135M)',
    repository: 'HuggingFaceTB/SmolLM2-135M-Instruct',
    revision: '12fd25f77366fa6b3b4b768ec3050bf629380bac',
    files: weights(269_060_552, '5af571cbf074e6d21a03528d2330792e532ca608f24ac70a143f6b369968ab8c'),
    architecture: { layers: 30, hidden: 576, heads: 9, kvHeads: 3, ropeTheta: 100_000 },
  },
  '360m': {
    id: 'planner-360m',
    label: 'Planner (SmolLM2 360M)',
    repository: 'HuggingFaceTB/SmolLM2-360M-Instruct',
    revision: 'a10cc1512eabd3dde888204e902eca88bddb4951',
    files: weights(723_674_912, 'e6bffe7435d7ddc10fd3b9a9efd429dafbacb1cb17015fb5562664e7532bf86e'),
    architecture: { layers: 32, hidden: 960, heads: 15, kvHeads: 5, ropeTheta: 100_000 },
  },
  '1.7b': {
    id: 'planner-1.7b',
    label: 'Planner (SmolLM2 1.7B)',
    repository: 'HuggingFaceTB/SmolLM2-1.7B-Instruct',
    revision: '31b70e2e869a7173562077fd711b654946d38674',
    files: weights(3_422_777_952, 'f55217be716b6a997b97b9d8d7eb6fad02e00858f5010ec24f64603c3a98a0e8'),
    architecture: { layers: 24, hidden: 2048, heads: 32, kvHeads: 32, ropeTheta: 130_000 },
  },
};

/** The same in all three sizes. It is kept apart because other planners need it too, to budget their view. */
export const TOKENIZER: CatalogueEntry = {
  id: 'tokenizer',
  label: 'Tokenizer (SmolLM2)',
  repository: PLANNERS['135m'].repository,
  revision: PLANNERS['135m'].revision,
  files: [
    {
      path: 'tokenizer.json',
      bytes: 2_104_556,
      sha256: '9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c',
    },
  ],
};

export const EMBEDDER: CatalogueEntry = {
  id: 'embedder',
  label: 'Text matcher (MiniLM)',
  repository: 'Xenova/all-MiniLM-L6-v2',
  revision: '751bff37182d3f1213fa05d7196b954e230abad9',
  files: [
    { path: 'config.json', bytes: 650, sha256: '7135149f7cffa1a573466c6e4d8423ed73b62fd2332c575bf738a0d033f70df7' },
    {
      path: 'tokenizer.json',
      bytes: 711_661,
      sha256: 'da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0',
    },
    {
      path: 'tokenizer_config.json',
      bytes: 366,
      sha256: '9261e7d79b44c8195c1cada2b453e55b00aeb81e907a6664974b4d7776172ab3',
    },
    {
      path: 'onnx/model_quantized.onnx',
      bytes: 22_972_370,
      sha256: 'afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1',
    },
  ],
};

export const CATALOGUE: CatalogueEntry[] = [...Object.values(PLANNERS), TOKENIZER, EMBEDDER];

export const hubPath = (entry: CatalogueEntry, file: ModelFile) =>
  `/${entry.repository}/resolve/${entry.revision}/${file.path}`;

export const storedName = ({ path }: Pick<ModelFile, 'path'>) => path.replaceAll('/', '-');

export const downloadBytes = (entry: CatalogueEntry) => entry.files.reduce((sum, file) => sum + file.bytes, 0);
