#include "UndoHistory.h"

void FUndoHistory::Add(FUndoStep Step)
{
	constexpr int32 MaxSteps = 200;
	Undone.Empty();
	if (Done.Num() == MaxSteps)
	{
		Done.RemoveAt(0);
	}
	Done.Add(MoveTemp(Step));
}

static FStatus RunLastStep(TArray<FUndoStep>& From, TArray<FUndoStep>& To, bool bUndo)
{
	const TCHAR* const Verb = bUndo ? "undo" : "redo";
	if (From.IsEmpty())
	{
		return FStatus::Errorf("There is nothing to %s.", Verb);
	}
	FUndoStep Step = From.Pop();
	if (const FStatus Status = bUndo ? Step.Undo() : Step.Redo(); !Status)
	{
		return Status.WithContext(FString::Printf("Cannot %s \"%s\"", Verb, *Step.Label));
	}
	To.Add(MoveTemp(Step));
	return {};
}

FStatus FUndoHistory::Undo()
{
	return RunLastStep(Done, Undone, true);
}

FStatus FUndoHistory::Redo()
{
	return RunLastStep(Undone, Done, false);
}

void FUndoHistory::RemoveAll(TFunctionRef<bool(const FUndoStep&)> Predicate)
{
	Done.RemoveAll(Predicate);
	Undone.RemoveAll(Predicate);
}

void FUndoHistory::Clear()
{
	Done.Empty();
	Undone.Empty();
}
