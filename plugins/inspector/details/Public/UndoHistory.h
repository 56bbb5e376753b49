#pragma once

#include "Misc/Result.h"
#include "UObject/Object.h"
#include "UObject/WeakObjectPtrTemplates.h"

/** One change that has been made. To keep an object alive for it, capture a TStrongObjectPtr. */
struct FUndoStep
{
	/** As in "Undo <label>". */
	FString Label;

	/** What it changed, if that is one object. */
	TWeakObjectPtr<UObject> Subject;
	TFunction<FStatus()> Undo;
	TFunction<FStatus()> Redo;
};

/** The last 200 changes. A step that fails is dropped, so that those before it can still be undone. */
class DLLEXPORT FUndoHistory
{
public:
	/** Forgets what could be redone. */
	void Add(FUndoStep Step);
	FStatus Undo();
	FStatus Redo();

	/** Null if there is none. */
	const FUndoStep* GetNextUndo() const { return Done.IsEmpty() ? nullptr : &Done.Last(); }
	const FUndoStep* GetNextRedo() const { return Undone.IsEmpty() ? nullptr : &Undone.Last(); }

	void RemoveAll(TFunctionRef<bool(const FUndoStep&)> Predicate);
	void Clear();

private:
	TArray<FUndoStep> Done;
	TArray<FUndoStep> Undone;
};
