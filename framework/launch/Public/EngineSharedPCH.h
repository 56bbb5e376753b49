#pragma once

// What code written for Unreal counts on without including it. zconstruct_add_plugin puts it before every source file.

// A generated main has no use for it.
#ifndef ZC_NO_SHARED_HEADER

#include "Async/Future.h"
#include "Async/TaskGraphInterfaces.h"
#include "Components/ActorComponent.h"
#include "Components/SceneComponent.h"
#include "Containers/List.h"
#include "Containers/Queue.h"
#include "Containers/SparseArray.h"
#include "Containers/StaticArray.h"
#include "Containers/Ticker.h"
#include "CoreMinimal.h"
#include "Engine/AsyncLoading.h"
#include "Engine/DamageEvents.h"
#include "Engine/Engine.h"
#include "Engine/GameInstance.h"
#include "Engine/GameViewportClient.h"
#include "Engine/Level.h"
#include "Engine/World.h"
#include "GameFramework/Actor.h"
#include "GameFramework/Controller.h"
#include "GameFramework/Pawn.h"
#include "GameFramework/PlayerController.h"
#include "HAL/Event.h"
#include "HAL/FileManager.h"
#include "HAL/IConsoleManager.h"
#include "Internationalization/Internationalization.h"
#include "Kismet/BlueprintFunctionLibrary.h"
#include "LatentActions.h"
#include "Math/Ray.h"
#include "Misc/App.h"
#include "Misc/Attribute.h"
#include "Misc/AutomationTest.h"
#include "Misc/CommandLine.h"
#include "Misc/ConfigCacheIni.h"
#include "Misc/CoreDelegates.h"
#include "Misc/EnumRange.h"
#include "Misc/Exec.h"
#include "Misc/FeedbackContext.h"
#include "Misc/FileHelper.h"
#include "Misc/PackageName.h"
#include "Misc/Paths.h"
#include "Misc/ScopeExit.h"
#include "Misc/ScopeRWLock.h"
#include "Misc/StringBuilder.h"
#include "Modules/ModuleManager.h"
#include "Serialization/ArchiveProxy.h"
#include "Serialization/ArchiveUObject.h"
#include "Serialization/MemoryReader.h"
#include "Serialization/MemoryWriter.h"
#include "Templates/Atomic.h"
#include "Templates/PimplPtr.h"
#include "TimerManager.h"
#include "UObject/ConstructorHelpers.h"
#include "UObject/CoreUObjectDelegates.h"
#include "UObject/GCObject.h"
#include "UObject/GeneratedSourceSupport.h"
#include "UObject/Interface.h"
#include "UObject/Package.h"
#include "UObject/UObjectIterator.h"
#include "UObject/UnrealType.h"

// Such code also points to these without declaring them. ZConstruct does not define them all.
class ACharacter;
class AController;
class AGameModeBase;
class AGameStateBase;
class AHUD;
class APlayerController;
class APlayerState;
class UAnimInstance;
class UAnimMontage;
class UAudioComponent;
class UCanvas;
class UCurveFloat;
class UDamageType;
class UDataTable;
class UFont;
class UInputComponent;
class UMaterial;
class UMaterialInstanceDynamic;
class UMaterialInterface;
class UParticleSystem;
class UPhysicalMaterial;
class UPrimitiveComponent;
class USkeletalMesh;
class USkeletalMeshComponent;
class USoundAttenuation;
class USoundBase;
class USoundConcurrency;
class UStaticMesh;
class UStaticMeshComponent;
class UTexture;
class UTexture2D;
class UUserWidget;

// Elsewhere these are functions, so that they break no library. A plugin's own sources may leave out the semicolon.
#ifdef ZC_PLUGIN_MODULE
#define verify(...) ZC_CHECK_BLOCK((__VA_ARGS__), #__VA_ARGS__, __FILE__, __LINE__)
#define check(...) verify(__VA_ARGS__)
#endif

#endif
