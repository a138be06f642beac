import { Module } from '@nestjs/common';
import { ExportsController } from './exports/exports.controller.ts';
import { ImportHandler } from './imports/import.handler.ts';
import { ImportsController } from './imports/imports.controller.ts';
import { Imports } from './imports/imports.service.ts';
import { UpkeepController } from './upkeep/upkeep.controller.ts';

@Module({
  controllers: [ImportsController, UpkeepController, ExportsController],
  providers: [Imports, ImportHandler],
})
export class MasterModule {}
