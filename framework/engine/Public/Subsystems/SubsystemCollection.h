#pragma once

#include "Subsystems/Subsystem.h"

#include "SubsystemCollection.generated.h"

/** The subsystems of one owner, which holds this as a UPROPERTY. */
USTRUCT()
struct ENGINE_API FSubsystemCollectionBase
{
	GENERATED_BODY()

	/** Makes one of each concrete subclass of BaseClass that wants to be made, in order of path. */
	void Initialize(UObject* InOuter, UClass* InBaseClass);

	void Deinitialize();
	bool IsInitialized() const { return Outer != nullptr; }

	/** Makes that subsystem now, if it has not been made. Null if it does not want to be. */
	USubsystem* InitializeDependency(TSubclassOf<USubsystem> Class);

	template <class T>
	T* InitializeDependency()
	{
		return static_cast<T*>(InitializeDependency(T::StaticClass()));
	}

	/** The one of exactly that class, else the first of a subclass, else null. */
	USubsystem* GetSubsystem(const UClass* Class) const;

	template <class T>
	TArray<T*> GetSubsystemArrayCopy(const UClass* Class = T::StaticClass()) const
	{
		TArray<T*> Found;
		for (USubsystem* Subsystem : Subsystems)
		{
			if (Subsystem && Subsystem->IsA(Class))
			{
				Found.Add(static_cast<T*>(Subsystem));
			}
		}
		return Found;
	}

private:
	friend class UEngine;

	/** Makes those whose modules have loaded since. Does nothing unless initialized. */
	void AddNewSubsystems();

	/** Ends those whose classes are in a module that is about to unload. */
	void RemoveSubsystemsOfModule(FName Module);

	TArray<UClass*> GetClassesBelow(UClass* Class) const;
	void Create(UClass* Class);

	/** In the order in which their Initialize returned. */
	UPROPERTY(Transient)
	TArray<TObjectPtr<USubsystem>> Subsystems;

	UPROPERTY(Transient)
	TObjectPtr<UObject> Outer;

	UPROPERTY(Transient)
	TObjectPtr<UClass> BaseClass;
};
