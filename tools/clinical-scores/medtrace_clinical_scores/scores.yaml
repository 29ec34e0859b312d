# Model-written from the published scores; not reviewed by a clinician.
#
# A score is given when its `conditions` are together likely, or one is asked about or named in the record, or a test in
# `when` is met; and then only if all the tests in `only_with` are.
# An item takes the points of its highest level that is met. A level is met by `count` (default 1) of its tests:
#   term      it, or a narrower term, is reported `now` (the default `tense`), in the `past` or `ever`
#   icd10     the same for any disease whose code starts with this pattern
#   denied    this term, or a broader one, is denied
#   value     a measurement, or `age`, is `at_least`, `above`, `at_most` or `below` a number; the worst reading counts
#   sex       F or M
# A mention does not count if its words or its term's id hold a word in `unless`, nor, with `in_words`, if it was read
# off a number. A test that is `extra` can give points, but is not needed to know that none are due.
# `none_if` lists tests that settle an item at no points. `bands` gives the least total of each band.

curb_65:
  name: CURB-65 for pneumonia
  source: Lim 2003
  conditions: [pneumonia, aspiration_pneumonia, legionnaires_disease, mycoplasma_pneumonia, viral_pneumonia]
  bands: {0: low severity, 2: moderate severity, 3: high severity}
  none_if:
    confusion: &alert [{value: glasgow_coma_scale, at_least: 15}]
  items:
    confusion: &confused [{points: 1, tests: [{term: confusion}, {value: glasgow_coma_scale, below: 15, extra: true}]}]
    urea: [{points: 1, tests: [{value: urea, above: 7}]}]   # mmol/L
    respiratory rate: [{points: 1, tests: [{value: respiratory_rate, at_least: 30}]}]
    blood pressure:
      - points: 1
        tests: [{value: systolic_blood_pressure, below: 90}, {value: diastolic_blood_pressure, at_most: 60}]
    age: [{points: 1, tests: [{value: age, at_least: 65}]}]

wells_embolism:
  name: Wells score for pulmonary embolism
  source: Wells 2000
  conditions: [pulmonary_embolism]
  bands: {0: embolism unlikely, 4.5: embolism likely}
  none_if:
    signs of deep vein thrombosis: [{denied: peripheral_oedema}]
  items:
    signs of deep vein thrombosis: [{points: 3, tests: [{term: calf_swelling}]}]
    # No record settles this, and the agent's own probability is not a clinician's judgement.
    a clinician's judgement that embolism is the likeliest cause: [{points: 3, tests: []}]
    heart rate: [{points: 1.5, tests: [{value: heart_rate, above: 100}, {term: tachycardia, extra: true}]}]
    # Within four weeks. The vocabulary takes a joint replacement of any date for recent surgery.
    immobility or recent surgery:
      - {points: 1.5, tests: [{term: immobility}, {term: recent_surgery, unless: [replacement, arthroplasty]}]}
    earlier thrombosis or embolism: [{points: 1.5, tests: [{term: venous_thromboembolism, tense: past}]}]
    haemoptysis: [{points: 1, tests: [{term: haemoptysis}]}]
    active cancer:
      - points: 1
        tests:
          - {term: cancer}
          - {icd10: "C(?!44)", extra: true}   # not basal or squamous cell cancer of the skin
          - {term: chemotherapy, unless: [cyclophosphamide, kinase], extra: true}   # these have other uses

cha2ds2_vasc:
  name: CHA2DS2-VASc for atrial fibrillation
  source: Lip 2010
  conditions: [atrial_fibrillation, atrial_flutter]
  when: [{term: ecg.atrial_fibrillation, tense: ever}]
  bands: {0: low risk of stroke, 1: intermediate risk of stroke, 2: high risk of stroke}
  caveat: Female sex alone is not held to raise the risk.
  items:
    heart failure:
      - points: 1
        tests:
          - {term: known_heart_failure, tense: ever}
          - {value: ejection_fraction, at_most: 40, extra: true}
          - {term: reduced_ejection_fraction, in_words: true, extra: true}
    hypertension: [{points: 1, tests: [{term: hypertension, tense: ever}, {icd10: "I1[0-3]", tense: ever, extra: true}]}]
    age: [{points: 2, tests: [{value: age, at_least: 75}]}, {points: 1, tests: [{value: age, at_least: 65}]}]
    diabetes: [{points: 1, tests: [{term: diabetes, tense: ever}]}]
    stroke, TIA or arterial embolism:
      - {points: 2, tests: [{term: previous_stroke, tense: ever}, {icd10: "G45|I63|I74.[2-9]", tense: ever, extra: true}]}
    vascular disease:
      - {points: 1, tests: [{term: vascular_disease, tense: ever}, {term: previous_myocardial_infarction, tense: ever}]}
    sex: [{points: 1, tests: [{sex: F}]}]

qsofa:
  name: qSOFA for suspected infection
  source: Seymour 2016
  conditions: [sepsis, septic_shock, pneumonia]
  bands: {0: not high risk, 2: high risk of a poor outcome}
  none_if:
    altered mentation: *alert
  items:
    respiratory rate: [{points: 1, tests: [{value: respiratory_rate, at_least: 22}]}]
    altered mentation: *confused
    systolic pressure: [{points: 1, tests: [{value: systolic_blood_pressure, at_most: 100}]}]

heart_score:
  name: HEART for chest pain
  source: Backus 2013
  conditions: [myocardial_infarction, unstable_angina, stable_angina]
  only_with: [{term: chest_pain}]
  bands: {0: low risk, 4: moderate risk, 7: high risk}
  caveat: History is a count of typical features, and troponin's limit is taken as 40 ng/L. Not for STEMI.
  none_if:
    ECG: [{term: ecg.normal}]
    troponin: [{denied: raised_troponin}]
  items:
    # The score leaves this to a clinician. Here three typical features are highly suspicious, and one moderately.
    history:
      - points: 2
        count: 3
        tests: &typical [{term: pressure_chest_pain}, {term: radiation_to_arm_or_jaw}, {term: exertional_chest_pain},
          {term: sweating}, {term: relieved_by_nitrate, extra: true}]
      - {points: 1, tests: *typical}
    ECG:
      - {points: 2, tests: [{term: st_depression}, {term: st_elevation, extra: true}]}
      - points: 1
        tests:
          - {term: ecg.st_t_change}
          - {term: ecg.left_bundle_branch_block, extra: true}
          - {term: ecg.right_bundle_branch_block, extra: true}
          - {term: ecg.hypertrophy_pattern, extra: true}
    age: [{points: 2, tests: [{value: age, at_least: 65}]}, {points: 1, tests: [{value: age, at_least: 45}]}]
    risk factors:
      - points: 2
        tests:
          - {term: known_coronary_disease, tense: past}
          # Today's infarct or angina is what is being scored, and no history of atherosclerosis.
          - {term: known_coronary_disease, unless: [infarction, angina], extra: true}
          - {term: vascular_disease, tense: ever, extra: true}
          - {term: previous_stroke, tense: ever, extra: true}
      - points: 2
        count: 3
        tests: &risks
          - {term: hypertension, tense: ever}
          - {term: hyperlipidaemia, tense: ever}
          - {term: diabetes, tense: ever}
          - {term: smoking, unless: [ex, former]}
          - {term: obesity, tense: ever, unless: [overweight]}
          - {term: family_coronary_disease, tense: ever}
      - {points: 1, tests: *risks}
    troponin:
      - {points: 2, tests: [{value: troponin, at_least: 120}]}   # ng/L; three times the limit in MedTRACE's measurements
      - {points: 1, tests: [{term: raised_troponin}]}
