#include "CarriedFiles.h"

asm(".pushsection .rodata\n"
	"NovelLauncherBegin: .incbin \"" ZCONSTRUCT_NOVEL_LAUNCHER "\"\n"
	"NovelLauncherEnd:\n"
	"NovelLicencesBegin: .incbin \"" ZCONSTRUCT_NOVEL_LICENCES "\"\n"
	"NovelLicencesEnd:\n"
	".popsection");

extern "C" __attribute__((visibility("hidden"))) const uint8 NovelLauncherBegin[];
extern "C" __attribute__((visibility("hidden"))) const uint8 NovelLauncherEnd[];
extern "C" __attribute__((visibility("hidden"))) const uint8 NovelLicencesBegin[];
extern "C" __attribute__((visibility("hidden"))) const uint8 NovelLicencesEnd[];

TConstArrayView<uint8> ZConstruct::Novel::GetLauncher()
{
	return {NovelLauncherBegin, static_cast<int32>(NovelLauncherEnd - NovelLauncherBegin)};
}

TConstArrayView<uint8> ZConstruct::Novel::GetLicences()
{
	return {NovelLicencesBegin, static_cast<int32>(NovelLicencesEnd - NovelLicencesBegin)};
}
