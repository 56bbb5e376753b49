#include "BlueprintGameplayTagLibrary.h"

#include "GameFramework/Actor.h"
#include "Kismet/GameplayStatics.h"

void UBlueprintGameplayTagLibrary::GetAllActorsOfClassMatchingTagQuery(UObject* WorldContextObject,
	TSubclassOf<AActor> ActorClass, const FGameplayTagQuery& GameplayTagQuery, TArray<AActor*>& OutActors)
{
	UGameplayStatics::GetAllActorsOfClass(WorldContextObject, ActorClass, OutActors);
	OutActors.RemoveAll(
		[&](AActor* Actor)
		{
			const auto Tagged = Conv_ObjectToGameplayTagAssetInterface(Actor);
			return !Tagged.GetInterface() || !GameplayTagQuery.Matches(GetOwnedGameplayTags(Tagged));
		});
}

bool UBlueprintGameplayTagLibrary::NotEqual_TagContainerTagContainer(const FGameplayTagContainer& A, const FString& B)
{
	FGameplayTagContainer Read;
	Read.FromExportString(B);
	return A != Read;
}

FGameplayTagContainer UBlueprintGameplayTagLibrary::GetOwnedGameplayTags(
	const TScriptInterface<IGameplayTagAssetInterface>& TagContainerInterface)
{
	FGameplayTagContainer Tags;
	if (const IGameplayTagAssetInterface* Tagged = TagContainerInterface.GetInterface())
	{
		Tagged->GetOwnedGameplayTags(Tags);
	}
	return Tags;
}
