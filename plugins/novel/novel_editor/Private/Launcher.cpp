#include "Launcher.h"

asm(".pushsection .rodata\n"
	"NovelLauncherBegin: .incbin \"" ZCONSTRUCT_NOVEL_LAUNCHER "\"\n"
	"NovelLauncherEnd:\n"
	".popsection");

extern "C" __attribute__((visibility("hidden"))) const uint8 NovelLauncherBegin[];
extern "C" __attribute__((visibility("hidden"))) const uint8 NovelLauncherEnd[];

TConstArrayView<uint8> ZConstruct::Novel::GetLauncher()
{
	return {NovelLauncherBegin, static_cast<int32>(NovelLauncherEnd - NovelLauncherBegin)};
}
