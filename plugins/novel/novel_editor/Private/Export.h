#pragma once

#include "Novel/NovelProject.h"

namespace ZConstruct::Novel
{
/**
 * Writes the game, with the novel-player that is beside this program, into a folder that is new, empty or an earlier
 * export. A release has only what a reader can come to, and is refused while that has errors. A failure changes
 * nothing.
 */
FStatus ExportGame(const FNovelProject& Project, const FString& Folder, bool bRelease);
}
