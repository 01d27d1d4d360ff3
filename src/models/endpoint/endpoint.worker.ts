import { expose } from 'comlink';
import { EndpointClient } from './client.ts';

expose(new EndpointClient());
