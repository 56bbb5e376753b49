#pragma once

#include "GcTypes.h"
#include "ObjectFixture.h"
#include "TestFramework.h"
#include "UObject/GCObject.h"
#include "UObject/GarbageCollection.h"
#include "UObject/StrongObjectPtr.h"

using FWeakNode = TWeakObjectPtr<UGcNode>;

/** A fresh object system whose collector verifies itself. */
struct FGcFixture : FObjectFixture
{
	UE_NONCOPYABLE(FGcFixture)
	FGcFixture() { FGarbageCollector::GetSettings().bVerify = true; }
	~FGcFixture()
	{
		UGcScripted::Script = nullptr;
		FGarbageCollector::GetSettings() = {};
	}

	template <class T = UGcNode>
	static T* NewRoot(FName Name = FName())
	{
		return NewObject<T>(nullptr, Name, RF_MarkAsRootSet);
	}

	/** A new object that CountAlive will count. */
	UGcNode* NewTracked() { return Tracked.Add_GetRef(NewObject<UGcNode>()).Get(); }

	int32 CountAlive() const
	{
		return Tracked.FilterByPredicate([](const FWeakNode& Node) { return Node.IsValid(true); }).Num();
	}

	static void StepToTheEnd()
	{
		while (!FGarbageCollector::Step(0))
		{
		}
	}

	TArray<FWeakNode> Tracked;
};

/** A plain C++ holder of objects. */
struct FGcShelf : FGCObject
{
	void AddReferencedObjects(FReferenceCollector& Collector) override { Collector.AddReferencedObjects(Items); }
	FString GetReferencerName() const override { return "Shelf"; }

	TArray<UGcNode*> Items;
};
