#pragma once

// Memory is not tracked by tag, so these are what they are in an Unreal build with the tracker off.
#define ENABLE_LOW_LEVEL_MEM_TRACKER 0
#define LLM(...)
#define LLM_SCOPE(...)
#define LLM_SCOPE_BYNAME(...)
#define LLM_SCOPE_BYTAG(...)
#define LLM_DECLARE_TAG(...)
#define LLM_DECLARE_TAG_API(...)
#define LLM_DEFINE_TAG(...)
