#pragma once

#include "Subsystems/EngineSubsystem.h"
#include "Voyage.h"

#include "Latecomer.generated.h"

UCLASS()
class ULatecomerSubsystem : public UEngineSubsystem
{
	GENERATED_BODY()

public:
	void Initialize(FSubsystemCollectionBase& /*Collection*/) override { NoteVoyage("+Late"); }
	void Deinitialize() override { NoteVoyage("-Late"); }
};
