#pragma once

#include "Novel/Novel.h"

/** Something in a story that its author should look at. */
struct FNovelProblem
{
	/** "Beach › Text: ...: error: ..." */
	NOVEL_API FString ToString() const;

	/** ambiguous-exits, unreachable, endless-loop, missing-asset, missing-translation or incomplete. */
	const TCHAR* Kind;

	/** An error holds back a release. A problem in a part that the story never reaches is not one. */
	bool bIsError;
	const UNovelPart* Subject;
	FString Message;
};

/** All the problems of a novel whose texts have been gathered, errors first. */
NOVEL_API TArray<FNovelProblem> FindNovelProblems(const UNovel& Novel);

/** The scenes, nodes and exits that no game can come to, and the characters that nothing else refers to. */
NOVEL_API TSet<const UNovelPart*> FindUnusedNovelParts(const UNovel& Novel);
