import { validationRole } from '@zamer/fleet';

export const role = validationRole();
