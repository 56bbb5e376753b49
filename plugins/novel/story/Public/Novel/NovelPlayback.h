#pragma once

#include "Novel/Novel.h"
#include "Novel/NovelState.h"

/** What a playback waits for. */
enum class ENovelStatus : uint8
{
	Click,
	Choice,
	Ended,
};

/**
 * The interpreter: one reader's way through a novel.
 *   FNovelPlayback Playback(*Novel);
 *   FStatus Status = Playback.Start();
 *   while (Status && Playback.GetStatus() != ENovelStatus::Ended) { Status = Playback.Continue(); }
 * Each call runs until the story waits. It keeps nothing alive: across an edit or a collection keep only GetState.
 */
class NOVEL_API FNovelPlayback
{
public:
	/** More instant steps than this in a row are a loop that never ends. */
	static constexpr int32 MaxInstantSteps = 100'000;

	explicit FNovelPlayback(const UNovel& InNovel);

	FStatus Start();

	/** Starts at any node, with what the nodes on a shortest way there from its scene's entry have set. */
	FStatus StartAt(const UNovelNode& Node);

	/**
	 * Fails, and changes nothing, if the state is another story's or its place is gone. Variables and characters that
	 * the story does not have are forgotten.
	 */
	FStatus Restore(const FNovelState& Saved);

	/** A click, or at a choice the reader's pick among GetChoices. */
	FStatus Continue(int32 Choice = 0);

	ENovelStatus GetStatus() const;
	TArray<const UNovelTransition*> GetChoices() const;
	const FNovelState& GetState() const { return State; }
	const UNovel& GetNovel() const { return Novel; }

	/** Each is null if there is none. */
	const UNovelScene* GetScene() const { return Scene; }
	const UNovelNode* GetNode() const { return SceneNode ? SceneNode : ProjectNode; }
	const UNovelCharacter* FindCharacter(const FString& ObjectName) const;

	/** In the source language if there is no translation. */
	FString GetText(const FNovelLine& Line, const FString& LanguageCode) const;

	// These are for nodes.
	FNovelStage& GetStage() { return State.Stage; }
	void Say(const UNovelCharacter* Speaker, const FNovelText& Text);
	FString GetValue(const UNovelVariable& Variable) const;
	FStatus SetValue(const UNovelVariable& Variable, const FString& Value);

	/** What the last call has said, and the sounds that it has started. */
	TArray<FNovelLine> Lines;
	TSet<FString> Sounds;

private:
	TArray<const UNovelTransition*> GetOpenExits() const;
	void Enter(const UNovelNode& Node);
	void SetScene(const UNovelScene* NewScene);

	/** Goes on from the present node, which has been performed. */
	FStatus Run();

	/** Leaves the present node by an exit. With none, its scene or the game ends. */
	void Leave(const UNovelTransition* Exit);

	const UNovel& Novel;
	FNovelState State;
	const UNovelNode* ProjectNode = nullptr;
	const UNovelScene* Scene = nullptr;
	const UNovelNode* SceneNode = nullptr;
	bool bHasUnreadLine = false;
};
