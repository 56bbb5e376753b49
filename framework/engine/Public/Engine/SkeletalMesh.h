#pragma once

#include "SkeletalMesh.generated.h"

/** One bone of a skeleton. */
USTRUCT(BlueprintType)
struct ENGINE_API FMeshBoneInfo
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere, Category = Bone)
	FName Name;

	/** An earlier bone. With any other index this bone is a root. */
	UPROPERTY(EditAnywhere, Category = Bone)
	int32 ParentIndex = INDEX_NONE;

	/** Relative to the parent. */
	UPROPERTY(EditAnywhere, Category = Bone)
	FTransform RestPose;
};

/** A skeleton asset. Skinning and animation are your renderer's. */
UCLASS(BlueprintType)
class ENGINE_API USkeletalMesh : public UObject
{
	GENERATED_BODY()

public:
	UPROPERTY(EditAnywhere, Category = Mesh)
	TArray<FMeshBoneInfo> Bones;

	/** How far the skin reaches from any bone. It widens the bounds. */
	UPROPERTY(EditAnywhere, Category = Mesh, meta = (ClampMin = 0))
	double SkinRadius = 0;
};
