#pragma once

#include "Engine/HitResult.h"
#include "UObject/CollectionBlock.h"

class USceneComponent;

/** With ImmediateUpdates an FScopedMovementUpdate holds nothing back. */
namespace EScopedUpdate
{
enum Type
{
	ImmediateUpdates,
	DeferredUpdates,
};
}

/**
 * Makes several moves of a component count as one. Their overlap and hit events wait until the outermost scope ends,
 * and RevertMove takes the moves back as if they had not been made. Transforms change at once.
 */
class ENGINE_API FScopedMovementUpdate
{
public:
	explicit FScopedMovementUpdate(
		USceneComponent* InComponent, EScopedUpdate::Type Behavior = EScopedUpdate::DeferredUpdates);
	~FScopedMovementUpdate();
	FScopedMovementUpdate(const FScopedMovementUpdate&) = delete;
	FScopedMovementUpdate& operator=(const FScopedMovementUpdate&) = delete;

	bool IsDeferringUpdates() const { return Component != nullptr; }
	void RevertMove();

	/** These keep the moves so far from raising hit events, or overlap events for what they only passed through. */
	void DropBlockingHits();
	void DropCrossedOverlaps();

private:
	friend class UPrimitiveComponent;

	ZConstruct::Detail::FCollectionBlock Block;
	USceneComponent* Component;
	FScopedMovementUpdate* Outer = nullptr;
	FVector InitialLocation;
	FRotator InitialRotation;

	/** What the moves passed into or were stopped by, in order. */
	TArray<FHitResult> Hits;
};
