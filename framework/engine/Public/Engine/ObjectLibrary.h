#pragma once

#include "ObjectLibrary.generated.h"

/** A list of the assets of one class, or of the classes that derive from it, which it keeps alive. */
UCLASS()
class ENGINE_API UObjectLibrary : public UObject
{
	GENERATED_BODY()

public:
	/** The last argument is metadata only. */
	static UObjectLibrary* CreateLibrary(UClass* BaseClass, bool bInHasBlueprintClasses, bool bUseWeakReferences);

	/** False if it is there already, or does not fit the base class. */
	virtual bool AddObject(UObject* Object);
	virtual bool RemoveObject(UObject* Object) { return Objects.Remove(Object) > 0; }
	virtual void ClearLoaded() { Objects.Empty(); }
	int32 GetObjectCount() const { return Objects.Num(); }

	template <class T>
	void GetObjects(TArray<T*>& OutObjects) const
	{
		for (UObject* Object : Objects)
		{
			if (T* Typed = Cast<T>(Object))
			{
				OutObjects.Add(Typed);
			}
		}
	}

	/** Adds what fits from these folders, and says how many do. */
	virtual int32 LoadAssetsFromPaths(const TArray<FString>& Paths);
	int32 LoadAssetsFromPath(const FString& Path) { return LoadAssetsFromPaths({Path}); }
	int32 LoadBlueprintsFromPaths(const TArray<FString>& Paths) { return LoadAssetsFromPaths(Paths); }
	int32 LoadBlueprintsFromPath(const FString& Path) { return LoadAssetsFromPaths({Path}); }

	/** There is no asset registry, so listing assets loads them. */
	int32 LoadAssetDataFromPaths(const TArray<FString>& Paths, bool /*bForceSynchronousScan*/ = true)
	{
		return LoadAssetsFromPaths(Paths);
	}
	int32 LoadAssetDataFromPath(const FString& Path) { return LoadAssetsFromPaths({Path}); }
	int32 LoadAssetsFromAssetData() const { return GetObjectCount(); }
	int32 GetAssetDataCount() const { return GetObjectCount(); }

	/** Null for any class. */
	UPROPERTY(EditAnywhere, Category = ObjectLibrary)
	TObjectPtr<UClass> ObjectBaseClass;

	UPROPERTY(EditAnywhere, Category = ObjectLibrary)
	bool bHasBlueprintClasses = false;

protected:
	UPROPERTY(EditAnywhere, Category = ObjectLibrary)
	TArray<TObjectPtr<UObject>> Objects;

private:
	bool Fits(const UObject* Object) const;
};
