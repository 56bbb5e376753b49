#pragma once

#include "Novel/Novel.h"
#include "UObject/StrongObjectPtr.h"

/**
 * A novel with the folder that it lives in: novel.json, and the files under assets/. Links in there are never followed.
 *   TResult<FNovelProject> Project = FNovelProject::Load("sunset");
 *   FNovelPlayback Playback(*Project->Novel);
 */
struct NOVEL_API FNovelProject
{
	/** Fails, naming the place, if anything in the novel or a wrapper would be lost or makes no sense. */
	static TResult<FNovelProject> Load(const FString& InFolder);

	/** Reads a novel alone. Its errors start with SourceName. */
	static TResult<UNovel*> Parse(TConstArrayView<uint8> Json, const FString& SourceName);

	FString GetFile() const { return Folder / TEXT("novel.json"); }
	FString GetAssetsFolder() const { return Folder / TEXT("assets"); }

	/** For a path in the folder: fails if it, or a folder on the way to it, is a link. */
	FStatus RefuseLinks(const FString& Path) const;

	/** Makes the novel's assets those that are in the folder now. */
	FStatus ScanAssets() const;

	/** Fails for any path but one of the novel's assets. */
	TResult<TArray<uint8>> ReadAsset(const FString& Path) const;

	/** What belongs in novel.json. */
	TResult<FString> ToJson() const;
	FStatus SaveWrapper(const UNovelAsset& Asset) const;

	FString Folder;
	TStrongObjectPtr<UNovel> Novel;
};
