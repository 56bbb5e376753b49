#pragma once

#include "Novel/NovelPlayback.h"
#include "Novel/NovelProject.h"
#include "WebServer.h"

namespace ZConstruct::Novel
{
struct FReaderRules
{
	bool bIsPublic = false;
	bool bHasSlots = false;
	int32 MaxReaders = 1000;
	double IdleSeconds = 1800;

	/** The editor's hooks: where a new game begins, and what more its views hold. */
	TFunction<FStatus(FNovelPlayback&, const FWebRequest&)> Start = {};
	TFunction<void(const FNovelPlayback&, FWebJson& View)> ExtendView = {};
};

/** The routes that play a project, for any number of readers. None of them changes it. */
class DLLEXPORT FReaders
{
public:
	static constexpr int32 MaxRequestBytes = 256 << 10;

	UE_NONCOPYABLE(FReaders)
	FReaders(FWebServer& Server, const FNovelProject& InProject, FReaderRules InRules);

private:
	struct FReader
	{
		FNovelState State;
		FString Language;
		double LastSeen = 0;
	};

	FWebResponse Admit(const FWebRequest& Request);
	FWebResponse Act(const FWebRequest& Request);
	FWebResponse Show(
		const FString& Secret, const FNovelPlayback& Playback, const FStatus& Outcome, const FWebRequest&);
	bool HasExpired(const FReader& Reader) const;

	const FNovelProject& Project;
	const FReaderRules Rules;
	TMap<FString, FReader> Readers;
};

/** A scene's assets are sent in one piece, and this fails if they are too large for that. */
DLLEXPORT FStatus CheckSceneSize(const FNovelProject& Project, const UNovelScene& Scene);

/** As CSS has it. */
DLLEXPORT FString FormatColor(FColor Color);
}
