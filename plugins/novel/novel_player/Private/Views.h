#pragma once

#include "Readers.h"

// What the page is told. docs/novel-api.md describes each answer.

namespace ZConstruct::Novel
{
FWebJson DescribeGame(const UNovel& Novel, const FString& Language);
FWebJson DescribeView(const FNovelPlayback& Playback, const FString& Language);
FWebResponse PackSceneAssets(const FNovelProject& Project, const FString& SceneName);
}
