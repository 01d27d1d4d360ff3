import { create, toBinary } from '@bufbuild/protobuf';
import {
  AttributeProto_AttributeType as Attribute,
  GraphProtoSchema,
  ModelProtoSchema,
  NodeProtoSchema,
  TensorProto_DataLocation,
  TensorProtoSchema,
  TensorProto_DataType as Type,
  ValueInfoProtoSchema,
} from 'onnx-buf';
import type { Appender } from '../folder.ts';

const CONTRIB = 'com.microsoft';
/** Aligned weights can be mapped from disk rather than copied. */
const ALIGNMENT = 4096;
const FLOAT_ATTRIBUTES = ['epsilon'];
const TYPES = { float32: Type.FLOAT, int32: Type.INT32, int64: Type.INT64 };

type Attributes = Record<string, number>;

/** Collects a graph, and streams its weights to a file beside it: a protobuf message ends at 2 GB. */
export class OnnxWriter {
  readonly #graph = create(GraphProtoSchema, { name: 'planner' });
  readonly #weights: Appender;
  readonly #weightsName: string;
  #offset = 0;
  #values = 0;

  constructor(weights: Appender, weightsName: string) {
    this.#weights = weights;
    this.#weightsName = weightsName;
  }

  /** Declares an input or an output. A string in `shape` is a size that varies. */
  declare(side: 'input' | 'output', name: string, type: keyof typeof TYPES, shape: (number | string)[]): string {
    const dim = shape.map((size) => ({
      value:
        typeof size === 'string'
          ? { case: 'dimParam' as const, value: size }
          : { case: 'dimValue' as const, value: BigInt(size) },
    }));
    const value = { elemType: TYPES[type], shape: { dim } };
    this.#graph[side].push(create(ValueInfoProtoSchema, { name, type: { value: { case: 'tensorType', value } } }));
    return name;
  }

  async weight(values: Float32Array | Uint8Array, shape: number[]): Promise<string> {
    const name = this.#nextName();
    const place = { location: this.#weightsName, offset: this.#offset, length: values.byteLength };
    const padding = new Uint8Array((ALIGNMENT - (values.byteLength % ALIGNMENT)) % ALIGNMENT);
    await this.#weights.write(new Uint8Array(values.buffer, values.byteOffset, values.byteLength));
    await this.#weights.write(padding);
    this.#offset += values.byteLength + padding.length;
    this.#graph.initializer.push(
      create(TensorProtoSchema, {
        name,
        dims: shape.map(BigInt),
        dataType: values instanceof Float32Array ? Type.FLOAT : Type.UINT8,
        dataLocation: TensorProto_DataLocation.EXTERNAL,
        externalData: Object.entries(place).map(([key, value]) => ({ key, value: String(value) })),
      }),
    );
    return name;
  }

  integer(value: number): string {
    const name = this.#nextName();
    this.#graph.initializer.push(
      create(TensorProtoSchema, { name, dims: [1n], dataType: Type.INT64, int64Data: [BigInt(value)] }),
    );
    return name;
  }

  /** Adds an operator, as `Add` or `com.microsoft:MatMulNBits`, and returns the name of its first output. */
  node(operator: string, input: string[], attributes: Attributes = {}, moreOutputs: string[] = []): string {
    const name = this.#nextName();
    const [opType, domain] = operator.split(':').reverse();
    const attribute = Object.entries(attributes).map(([key, value]) =>
      FLOAT_ATTRIBUTES.includes(key)
        ? { name: key, type: Attribute.FLOAT, f: value }
        : { name: key, type: Attribute.INT, i: BigInt(value) },
    );
    this.#graph.node.push(
      create(NodeProtoSchema, { name, opType, domain, input, output: [name, ...moreOutputs], attribute }),
    );
    return name;
  }

  alias(value: string, name: string): void {
    this.#graph.node.push(create(NodeProtoSchema, { name, opType: 'Identity', input: [value], output: [name] }));
  }

  finish(): Uint8Array {
    const opsetImport = [
      { domain: '', version: 21n },
      { domain: CONTRIB, version: 1n },
    ];
    return toBinary(ModelProtoSchema, create(ModelProtoSchema, { irVersion: 10n, opsetImport, graph: this.#graph }));
  }

  #nextName(): string {
    return `v${this.#values++}`;
  }
}
