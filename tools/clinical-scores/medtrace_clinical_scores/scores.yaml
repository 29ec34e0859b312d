# Model-written from the published scores; not reviewed by a clinician.
#
# A score is given when one of its `conditions` is likely or asked about, or the record reports a term in `when`.
# An item takes the points of its first level that is met. A level is met by `count` (default 1) of its tests:
#   term      is reported now, or with `ever` also in the past; a narrower term counts
#   value     a measurement, or `age`, that is `at_least`, `above`, `at_most` or `below` a number; the worst reading counts
#   sex       F or M
# A test that is `extra` can give points, but is not needed to know that none are due.
# `bands` gives the least total of each band. `none_without` names a term whose absence settles an item at no points.

curb_65:
  name: CURB-65
  source: Lim 2003
  conditions: [pneumonia]
  bands: {0: low severity, 2: moderate severity, 3: high severity}
  items:
    confusion: [{points: 1, tests: [{term: confusion}, {term: reduced_consciousness, extra: true}]}]
    urea: [{points: 1, tests: [{value: urea, above: 7}]}]
    respiratory rate: [{points: 1, tests: [{value: respiratory_rate, at_least: 30}]}]
    blood pressure:
      - {points: 1, tests: [{value: systolic_blood_pressure, below: 90}, {value: diastolic_blood_pressure, at_most: 60}]}
    age: [{points: 1, tests: [{value: age, at_least: 65}]}]

wells_embolism:
  name: Wells score for embolism
  source: Wells 2000
  conditions: [pulmonary_embolism]
  bands: {0: embolism unlikely, 4.5: embolism likely}
  items:
    signs of deep vein thrombosis: [{points: 3, tests: [{term: calf_swelling}]}]
    # No record settles this, and the agent's own probability is not a clinician's judgement.
    a clinician's judgement that embolism is the likeliest cause: [{points: 3, tests: []}]
    heart rate: [{points: 1.5, tests: [{value: heart_rate, above: 100}, {term: tachycardia, extra: true}]}]
    immobility or recent surgery: [{points: 1.5, tests: [{term: immobility, ever: true}, {term: recent_surgery, ever: true}]}]
    earlier thrombosis or embolism: [{points: 1.5, tests: [{term: venous_thromboembolism, ever: true}]}]
    haemoptysis: [{points: 1, tests: [{term: haemoptysis}]}]
    active cancer: [{points: 1, tests: [{term: cancer}, {term: chemotherapy, extra: true}]}]

cha2ds2_vasc:
  name: CHA2DS2-VASc
  source: Lip 2010
  conditions: [atrial_fibrillation, atrial_flutter, ecg.atrial_fibrillation]
  when: [ecg.atrial_fibrillation]
  bands: {0: low risk of stroke, 1: intermediate risk of stroke, 2: high risk of stroke}
  items:
    heart failure:
      - {points: 1, tests: [{term: known_heart_failure, ever: true}, {term: reduced_ejection_fraction, extra: true}]}
    hypertension: [{points: 1, tests: [{term: hypertension, ever: true}]}]
    age: [{points: 2, tests: [{value: age, at_least: 75}]}, {points: 1, tests: [{value: age, at_least: 65}]}]
    diabetes: [{points: 1, tests: [{term: diabetes, ever: true}]}]
    stroke or transient ischaemic attack: [{points: 2, tests: [{term: previous_stroke, ever: true}]}]
    vascular disease:
      - {points: 1, tests: [{term: vascular_disease, ever: true}, {term: previous_myocardial_infarction, ever: true, extra: true}]}
    sex: [{points: 1, tests: [{sex: F}]}]

qsofa:
  name: qSOFA
  source: Seymour 2016
  conditions: [sepsis, septic_shock, pneumonia]
  when: [sepsis]
  bands: {0: not high risk, 2: high risk of a poor outcome}
  items:
    respiratory rate: [{points: 1, tests: [{value: respiratory_rate, at_least: 22}]}]
    altered mentation:
      - points: 1
        tests: [{term: confusion}, {term: reduced_consciousness, extra: true}, {value: glasgow_coma_scale, below: 15, extra: true}]
    systolic pressure: [{points: 1, tests: [{value: systolic_blood_pressure, at_most: 100}]}]

heart:
  name: HEART
  source: Six 2008
  conditions: [myocardial_infarction, unstable_angina, stable_angina]
  bands: {0: low risk, 4: moderate risk, 7: high risk}
  none_without: {ECG: ecg.st_t_change, troponin: raised_troponin}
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
        tests: [{term: ecg.st_t_change}, {term: t_wave_inversion, extra: true}, {term: ecg.left_bundle_branch_block, extra: true}]
    age: [{points: 2, tests: [{value: age, at_least: 65}]}, {points: 1, tests: [{value: age, at_least: 45}]}]
    risk factors:
      - points: 2
        tests: [{term: known_coronary_disease, ever: true}, {term: vascular_disease, ever: true, extra: true},
          {term: previous_stroke, ever: true, extra: true}]
      - points: 2
        count: 3
        tests: &risks [{term: hypertension, ever: true}, {term: hyperlipidaemia, ever: true}, {term: diabetes, ever: true},
          {term: smoking}, {term: obesity, ever: true}, {term: family_coronary_disease}]
      - {points: 1, tests: *risks}
    troponin:
      - {points: 2, tests: [{value: troponin, at_least: 120}]}   # ng/L; three times the limit in MedTRACE's measurements
      - {points: 1, tests: [{term: raised_troponin}]}
