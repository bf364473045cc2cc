import pytest

from webwarden.core.errors import FatalModelError, ModelError
from webwarden.core.model import Message, ToolCall

pytestmark = pytest.mark.extras


async def test_inspects_outputs_are_read_as_our_providers_are():
    from inspect_ai.model import ModelOutput, ModelUsage, StopDetails, get_model

    from webwarden.adapters.inspect_model import InspectModel

    def blocked(category):
        details = StopDetails(type="refusal", category=category)
        return ModelOutput.from_content("mock", "", stop_reason="content_filter", stop_details=details)

    outputs = [
        ModelOutput.for_tool_call("mock", "click", {"bid": "7"}),
        blocked("cyber"),
        blocked("reasoning_extraction"),
        ModelOutput.from_content("mock", "I won't", stop_reason="max_tokens"),
    ]
    for output in outputs:
        output.usage = ModelUsage(input_tokens=1, output_tokens=1)  # Or else the mock fetches a tokenizer.
    model = InspectModel(get_model("mockllm/model", custom_outputs=outputs))
    hello = [Message("user", "Hello")]
    assert (await model.complete(hello)).tool_calls == (ToolCall("click", {"bid": "7"}),)
    assert (await model.complete(hello)).block_category == "cyber"
    with pytest.raises(FatalModelError, match="reasoning_extraction"):
        await model.complete(hello)
    with pytest.raises(ModelError, match="max_tokens"):
        await model.complete(hello)
