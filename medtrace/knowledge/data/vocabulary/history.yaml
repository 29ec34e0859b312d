# Model-written; not reviewed by a clinician.
hypertension:
  name: Hypertension
  kind: history
  background: 0.28
  synonyms: [high blood pressure, antihypertensive, hypertensive]
  abbreviations: [HTN]

diabetes:
  name: Diabetes
  kind: history
  background: 0.13
  synonyms: [diabetic, diabetes mellitus, metformin]
  abbreviations: [DM, T2DM, T1DM, IDDM, NIDDM]

hyperlipidaemia:
  name: Hyperlipidaemia
  kind: history
  background: 0.16
  synonyms: [hypercholesterolaemia, dyslipidaemia, high cholesterol, statin, atorvastatin, simvastatin,
    rosuvastatin, hyperlipidemia, hypercholesterolemia, dyslipidemia]
  abbreviations: [HLD]

obesity:
  name: Obesity
  kind: history
  background: 0.16
  synonyms: [obese, overweight]

smoking:
  name: Smoking
  denials: [non smoker, nonsmoker]
  kind: history
  background: 0.24
  synonyms: [smoker, smokes, smoked, cigarettes, tobacco, pack year, pack a day, pack per day, ex smoker]

alcohol_excess:
  name: Alcohol excess
  kind: history
  background: 0.05
  synonyms: [alcohol abuse, alcohol misuse, alcohol dependence, alcohol use disorder, alcoholism,
    heavy drinker, heavy drinking, heavy alcohol use, binge drinking, drinks heavily]

stimulant_use:
  name: Stimulant use
  kind: history
  background: 0.012
  synonyms: [cocaine, methamphetamine, amphetamine, crack cocaine]

caffeine_excess:
  name: Caffeine excess
  kind: history
  background: 0.012
  synonyms: [energy drinks, excess caffeine, excessive caffeine, lots of coffee]

injection_drug_use:
  name: Injection drug use
  kind: history
  background: 0.01
  synonyms: [intravenous drug use, intravenous drug user, intravenous drug abuse, IV drug use, IV drug user,
    IV drug abuse, injects drugs, injects heroin, heroin, track marks]
  abbreviations: [IVDU, IVDA, PWID]

known_heart_failure:
  name: Heart failure
  kind: history
  background: 0.045
  synonyms: [congestive heart failure, cardiac failure, congestive cardiac failure, ventricular failure]
  abbreviations: [CHF, CCF, HF, HFrEF, HFpEF]

known_cardiomyopathy:
  name: Cardiomyopathy
  kind: history
  background: 0.008
  synonyms: [dilated cardiomyopathy, ischaemic cardiomyopathy, ischemic cardiomyopathy]
  abbreviations: [DCM]

known_hypertrophic_cardiomyopathy:
  name: Hypertrophic cardiomyopathy
  kind: history
  background: 0.0015
  synonyms: [hypertrophic obstructive cardiomyopathy]
  abbreviations: [HCM, HOCM]

known_coronary_disease:
  name: Coronary artery disease
  kind: history
  background: 0.08
  synonyms: [coronary disease, coronary heart disease, ischaemic heart disease, angina, angina pectoris,
    coronary stent, coronary bypass, coronary angioplasty, coronary artery bypass, percutaneous coronary intervention,
    ischemic heart disease]
  abbreviations: [CAD, IHD, CABG, PCI]

previous_myocardial_infarction:
  name: Myocardial infarction
  kind: history
  background: 0.035
  parent: known_coronary_disease
  synonyms: [heart attack, myocardial infarct]
  abbreviations: [MI, STEMI, NSTEMI, AMI]

known_valve_disease:
  name: Valvular heart disease
  kind: history
  background: 0.02
  synonyms: [valve disease, valvular disease, leaky valve, tricuspid regurgitation]

known_aortic_stenosis:
  name: Aortic stenosis
  kind: history
  background: 0.006
  parent: known_valve_disease
  synonyms: [aortic valve stenosis, calcified aortic valve, stenotic aortic valve]

known_aortic_regurgitation:
  name: Aortic regurgitation
  kind: history
  background: 0.004
  parent: known_valve_disease
  synonyms: [aortic insufficiency, aortic incompetence, aortic valve regurgitation]

known_mitral_regurgitation:
  name: Mitral regurgitation
  kind: history
  background: 0.008
  parent: known_valve_disease
  synonyms: [mitral insufficiency, mitral incompetence, mitral valve regurgitation, mitral valve prolapse]
  abbreviations: [MVP]

known_mitral_stenosis:
  name: Mitral stenosis
  kind: history
  background: 0.0015
  parent: known_valve_disease
  synonyms: [mitral valve stenosis]

bicuspid_aortic_valve:
  name: Bicuspid aortic valve
  kind: history
  background: 0.003
  synonyms: [bicuspid valve]

prosthetic_valve:
  name: Prosthetic valve
  kind: history
  background: 0.006
  synonyms: [mechanical valve, mechanical heart valve, mechanical aortic valve, mechanical mitral valve,
    bioprosthetic valve, bioprosthetic heart valve, bioprosthetic aortic valve, bioprosthetic mitral valve,
    artificial valve, artificial heart valve, artificial aortic valve, artificial mitral valve, valve replacement,
    prosthetic heart valve, prosthetic aortic valve, prosthetic mitral valve]
  abbreviations: [TAVI, TAVR, AVR, MVR]

rheumatic_fever:
  name: Rheumatic fever
  kind: history
  background: 0.003
  synonyms: [rheumatic heart disease]

congenital_heart_disease:
  name: Congenital heart disease
  kind: history
  background: 0.005
  synonyms: [congenital heart defect, atrial septal defect, ventricular septal defect, tetralogy of Fallot]
  abbreviations: [VSD]

cardiac_device:
  name: Pacemaker
  kind: history
  background: 0.012
  synonyms: [implantable defibrillator, implantable cardioverter defibrillator, implanted defibrillator,
    implanted cardioverter defibrillator]
  abbreviations: [AICD]

cardiac_arrest:
  name: Cardiac arrest
  kind: history
  background: 0.004
  synonyms: [sudden death, sudden cardiac death, died suddenly, ventricular fibrillation, cardiopulmonary resuscitation]
  abbreviations: [VF]

known_aortic_aneurysm:
  name: Aortic aneurysm
  kind: history
  background: 0.006
  synonyms: [dilated aortic root, dilated ascending aorta, aortic root dilatation, aortic root dilation]
  abbreviations: [AAA]

vascular_disease:
  name: Peripheral arterial disease
  kind: history
  background: 0.025
  synonyms: [peripheral vascular disease, peripheral artery disease, claudication, carotid stenosis]
  abbreviations: [PVD]

previous_stroke:
  name: Stroke
  kind: history
  background: 0.04
  synonyms: [cerebrovascular accident, transient ischaemic attack, transient ischemic attack]
  abbreviations: [CVA, TIA]

venous_thromboembolism:
  name: Venous thromboembolism
  kind: history
  background: 0.018
  synonyms: [deep vein thrombosis, deep venous thrombosis, pulmonary embolism, pulmonary embolus,
    pulmonary emboli, blood clot]
  abbreviations: [DVT, VTE]

thrombophilia:
  name: Thrombophilia
  kind: history
  background: 0.004
  synonyms: [factor V Leiden, antiphospholipid, protein C deficiency, protein S deficiency, hypercoagulable]

immobility:
  name: Immobility
  kind: history
  background: 0.025
  synonyms: [immobile, immobilised, immobilisation, bedridden, bedbound, bed rest, bed bound, plaster cast,
    immobilized, immobilization]

long_journey:
  name: Long journey
  kind: history
  background: 0.01
  synonyms: [long flight, long haul flight, transatlantic flight, international flight, overseas flight,
    hour flight, long car ride, long drive, long car journey, long bus ride, road trip]

recent_surgery:
  name: Recent surgery
  kind: history
  background: 0.04
  synonyms: [postoperative, postoperatively, post op, post operative, after surgery, hip replacement,
    hip arthroplasty, knee replacement, knee arthroplasty, recent operation]

cardiac_surgery:
  name: Cardiac surgery
  kind: history
  background: 0.008
  synonyms: [heart surgery, open heart surgery, sternotomy, pericardiotomy]

chest_procedure:
  name: Chest procedure
  kind: history
  background: 0.007
  synonyms: [thoracentesis, thoracocentesis, lung biopsy, transbronchial biopsy, central line, central venous catheter,
    subclavian line]

recent_endoscopy:
  name: Recent endoscopy
  kind: history
  background: 0.005
  synonyms: [upper endoscopy, after endoscopy, oesophageal dilatation, oesophageal dilation, gastroscopy,
    esophageal dilatation, esophageal dilation]
  abbreviations: [EGD, OGD]

dental_procedure:
  name: Dental procedure
  kind: history
  background: 0.006
  synonyms: [dental work, dental extraction, dental surgery, dental cleaning, tooth extraction]

poor_dentition:
  name: Poor dentition
  kind: history
  background: 0.01
  synonyms: [poor dental hygiene, poor oral hygiene, dental caries, periodontal disease, gingivitis]

oestrogen_use:
  name: Oestrogen use
  kind: history
  background: 0.035
  synonyms: [oral contraceptive, oral contraception, hormonal contraceptive, hormonal contraception,
    birth control pill, contraceptive pill, hormone replacement, oestrogen, estrogen use, estrogen]
  abbreviations: [OCP, COCP, HRT]

pregnancy:
  name: Pregnancy
  kind: history
  background: 0.035
  synonyms: [pregnant, weeks gestation, weeks of gestation, third trimester, primigravida]

postpartum:
  name: Postpartum
  kind: history
  background: 0.007
  synonyms: [post partum, peripartum, puerperium, after giving birth, after childbirth, gave birth,
    recently delivered]

prematurity:
  name: Prematurity
  kind: history
  background: 0.008
  synonyms: [born prematurely, born preterm, born premature, preterm infant, preterm birth, preterm baby,
    premature infant, premature birth, premature baby]

cancer:
  name: Cancer
  kind: history
  background: 0.06
  synonyms: [malignancy, carcinoma, adenocarcinoma, lymphoma, leukaemia, metastatic, metastases, leukemia]

chemotherapy:
  name: Chemotherapy
  kind: history
  background: 0.015
  synonyms: [doxorubicin, anthracycline, trastuzumab, checkpoint inhibitor, pembrolizumab, nivolumab]

radiotherapy:
  name: Radiotherapy
  kind: history
  background: 0.008
  synonyms: [radiation therapy, radiation treatment, chest irradiation, chest radiation, mediastinal irradiation,
    mediastinal radiation]

immunosuppression:
  name: Immunosuppression
  kind: history
  background: 0.035
  synonyms: [immunosuppressed, immunocompromised, immunodeficiency, transplant, transplantation, tacrolimus,
    mycophenolate, infliximab, adalimumab, long term steroids, long term corticosteroids, long term prednisone,
    chronic steroids, chronic corticosteroids, chronic prednisone]

hiv_infection:
  name: HIV infection
  kind: history
  background: 0.01
  parent: immunosuppression
  synonyms: [human immunodeficiency virus, antiretroviral]
  abbreviations: [HIV]

known_asthma:
  name: Asthma
  kind: history
  background: 0.08
  synonyms: [asthmatic, reactive airway disease]

known_copd:
  name: Chronic obstructive pulmonary disease
  kind: history
  background: 0.045
  synonyms: [chronic obstructive lung disease, chronic obstructive airways disease, chronic bronchitis,
    tiotropium]
  abbreviations: [COPD, COAD]

known_bronchiectasis:
  name: Bronchiectasis
  kind: history
  background: 0.004
  synonyms: [bronchiectatic, dilated bronchi, dilated airways, bronchial dilatation, bronchial dilation,
    tram track, signet ring sign]

cystic_fibrosis:
  name: Cystic fibrosis
  kind: history
  background: 0.0015
  synonyms: [primary ciliary dyskinesia, Kartagener, Kartagener's]

known_interstitial_lung_disease:
  name: Interstitial lung disease
  kind: history
  background: 0.004
  synonyms: [fibrosing alveolitis, usual interstitial pneumonia]
  abbreviations: [ILD, IPF, UIP]

known_sarcoidosis:
  name: Sarcoidosis
  kind: history
  background: 0.002
  synonyms: [sarcoid]

known_tuberculosis:
  name: Tuberculosis
  kind: history
  background: 0.008
  synonyms: [latent tuberculosis]
  abbreviations: [TB]

tuberculosis_exposure:
  name: Tuberculosis exposure
  kind: history
  background: 0.015
  synonyms: [TB contact, tuberculosis contact, TB exposure, exposure to TB, exposure to tuberculosis,
    contact with TB, contact with tuberculosis, homeless, homelessness, prison, incarcerated in, incarceration,
    immigrated, emigrated, refugee]

inhaler_use:
  name: Inhaler use
  kind: history
  background: 0.06
  synonyms: [inhaler, salbutamol, albuterol, bronchodilator, inhaled corticosteroid, inhaled steroid]

home_oxygen:
  name: Home oxygen
  kind: history
  background: 0.007
  synonyms: [long term oxygen, domiciliary oxygen]
  abbreviations: [LTOT]

atopy:
  name: Atopy
  kind: history
  background: 0.08
  synonyms: [atopic, eczema, hay fever, allergic rhinitis, seasonal allergies]

airway_trigger:
  name: Allergen exposure
  kind: history
  background: 0.012
  synonyms: [pollen, dust mites, cat dander, pet dander, animal dander, cold air, exercise induced]

anaphylaxis_trigger:
  name: Insect sting
  kind: history
  background: 0.008
  synonyms: [bee sting, wasp sting, stung, peanuts, shellfish, tree nuts, food allergy, nut allergy]

recurrent_chest_infections:
  name: Recurrent chest infections
  kind: history
  background: 0.01
  synonyms: [recurrent pneumonia, recurrent respiratory infections, recurrent lung infections, recurrent sinopulmonary infections,
    recurrent bronchitis, frequent chest infections, frequent respiratory infections]

recent_viral_illness:
  name: Recent viral illness
  kind: history
  background: 0.05
  synonyms: [viral illness, viral infection, viral prodrome, upper respiratory infection, upper respiratory tract infection,
    upper respiratory illness, recent cold, recent flu, had a cold]
  abbreviations: [URI, URTI]

sick_contact:
  name: Sick contact
  kind: history
  background: 0.06
  synonyms: [ill contact, daycare, day care, others are sick, household contact]

covid_exposure:
  name: COVID exposure
  kind: history
  background: 0.006
  synonyms: [exposure to COVID, exposure to COVID 19, exposure to SARS CoV 2, exposed to COVID, exposed to COVID 19,
    exposed to SARS CoV 2, contact with COVID, contact with COVID 19, contact with SARS CoV 2, COVID contact]

unvaccinated:
  name: Unvaccinated
  kind: history
  background: 0.01
  synonyms: [unimmunised, missed vaccinations, missed immunisations, incomplete vaccinations, incomplete immunisations,
    under vaccinated, unimmunized, missed immunizations, incomplete immunizations]

asbestos_exposure:
  name: Asbestos exposure
  kind: history
  background: 0.005
  synonyms: [asbestos, shipyard, shipbuilding, pipe fitter, insulation worker]

mineral_dust_exposure:
  name: Mineral dust exposure
  kind: history
  background: 0.004
  synonyms: [silica, sandblasting, sandblaster, coal miner, coal mine, coal mining, coal dust, quarry,
    foundry, stonemason, miner]

organic_dust_exposure:
  name: Organic dust exposure
  kind: history
  background: 0.004
  synonyms: [pigeons, parrots, bird keeper, bird breeder, bird fancier, bird droppings, keeps birds,
    mouldy hay, moldy hay, mould exposure, mold exposure, hot tub]

pneumotoxic_drug:
  name: Pneumotoxic drug
  kind: history
  background: 0.01
  synonyms: [amiodarone, bleomycin, methotrexate]

aspiration_risk:
  name: Aspiration risk
  kind: history
  background: 0.012
  synonyms: [aspirated, witnessed aspiration, found unconscious, found unresponsive, tube feeding,
    PEG tube, gastrostomy tube, coughs while eating, coughs when eating]

dementia:
  name: Dementia
  kind: history
  background: 0.025
  synonyms: [Alzheimer disease, Alzheimer's disease, Parkinson disease, Parkinson's disease, cognitive impairment]

care_home_resident:
  name: Care home resident
  kind: history
  background: 0.02
  synonyms: [nursing home, care home, long term care facility]

small_object_exposure:
  name: Playing with small objects
  kind: history
  background: 0.002
  synonyms: [playing with toys, playing with small toys, playing with beads, playing with coins, eating peanuts,
    eating nuts, eating popcorn, foreign body]

trauma:
  name: Trauma
  kind: history
  background: 0.07
  synonyms: [motor vehicle accident, motor vehicle collision, motor vehicle crash, car accident, car crash,
    road traffic accident, road traffic collision, assaulted, fell from, fell off, fell down, after a fall]
  abbreviations: [MVA, MVC, RTA]

chest_trauma:
  name: Chest trauma
  kind: history
  background: 0.008
  parent: trauma
  synonyms: [chest injury, chest wall trauma, blow to the chest, trauma to the chest, injury to the chest,
    stabbed in the chest, shot in the chest, hit in the chest, kicked in the chest, stab wound, gunshot wound,
    steering wheel, thoracic trauma]

physical_strain:
  name: Physical strain
  kind: history
  background: 0.025
  synonyms: [heavy lifting, lifting weights, lifting heavy, lifting boxes, weightlifting, strenuous exercise,
    strenuous activity, moving furniture]

emotional_stress:
  name: Emotional stress
  kind: history
  background: 0.04
  synonyms: [stressed, stressful, under stress, bereavement, grief, after an argument, during an argument,
    funeral]

anxiety_disorder:
  name: Anxiety disorder
  kind: history
  background: 0.06
  synonyms: [panic attack, panic disorder, agoraphobia, post traumatic stress disorder]
  abbreviations: [GAD, PTSD]

known_reflux:
  name: Gastro-oesophageal reflux disease
  kind: history
  background: 0.09
  synonyms: [gastroesophageal reflux, gastro oesophageal reflux, acid reflux, omeprazole, pantoprazole,
    proton pump inhibitor, gastro-esophageal reflux disease, gastro esophageal reflux]
  abbreviations: [GERD, GORD]

chronic_kidney_disease:
  name: Chronic kidney disease
  kind: history
  background: 0.05
  synonyms: [chronic renal failure, chronic renal insufficiency, chronic kidney failure, chronic kidney insufficiency,
    end stage renal disease, end stage kidney disease, dialysis, haemodialysis, uraemia, hemodialysis,
    uremia]
  abbreviations: [CKD, ESRD]

liver_disease:
  name: Liver disease
  kind: history
  background: 0.015
  synonyms: [cirrhosis, portal hypertension]

hyperthyroidism:
  name: Hyperthyroidism
  kind: history
  background: 0.008
  synonyms: [thyrotoxicosis, Graves disease, overactive thyroid]

sleep_apnoea:
  name: Sleep apnoea
  kind: history
  background: 0.025
  synonyms: [obstructive sleep apnoea, sleep apnea, obstructive sleep apnea]
  abbreviations: [OSA]

connective_tissue_disease:
  name: Connective tissue disease
  kind: history
  background: 0.018
  synonyms: [lupus, rheumatoid arthritis, scleroderma, systemic sclerosis, dermatomyositis]
  abbreviations: [SLE]

sickle_cell_disease:
  name: Sickle cell disease
  kind: history
  background: 0.003
  synonyms: [sickle cell, sickle cell anaemia, sickle cell anemia]
  abbreviations: [HbSS]

osteoporosis:
  name: Osteoporosis
  kind: history
  background: 0.03
  synonyms: [osteopenia, osteoporotic]

carpal_tunnel_syndrome:
  name: Carpal tunnel syndrome
  kind: history
  background: 0.008
  synonyms: [carpal tunnel]

plasma_cell_disorder:
  name: Plasma cell disorder
  kind: history
  background: 0.003
  synonyms: [myeloma, monoclonal gammopathy, amyloidosis, amyloid]
  abbreviations: [MGUS]

diuretic_use:
  name: Loop diuretic
  kind: history
  background: 0.05
  synonyms: [furosemide, frusemide, bumetanide, torsemide, torasemide, Lasix, water pills]

rate_slowing_drug:
  name: Beta blocker
  kind: history
  background: 0.1
  synonyms: [metoprolol, bisoprolol, atenolol, carvedilol, propranolol, diltiazem, verapamil, digoxin]

anticoagulant_use:
  name: Anticoagulant use
  kind: history
  background: 0.05
  synonyms: [warfarin, apixaban, rivaroxaban, dabigatran, anticoagulant, anticoagulated, blood thinner]

qt_prolonging_drug:
  name: QT-prolonging drug
  kind: history
  background: 0.015
  synonyms: [sotalol, methadone, haloperidol, dofetilide, quinidine, citalopram]

missed_medication:
  name: Missed medication
  kind: history
  background: 0.02
  synonyms: [ran out of medication, ran out of his medication, ran out of her medication, ran out of tablets,
    run out of medication, run out of his medication, run out of her medication, run out of tablets,
    missed doses, nonadherence, nonadherent, noncompliance, noncompliant, non adherence, non compliance,
    stopped taking, dietary indiscretion]

sepsis:
  name: Sepsis
  kind: history
  background: 0.02
  synonyms: [septic, septic shock, septicaemia, septicemia]

critical_illness:
  name: Critical illness
  kind: history
  background: 0.012
  synonyms: [pancreatitis, massive transfusions, multiple transfusions, near drowning, smoke inhalation,
    severe burns, mechanical ventilation, mechanically ventilated]

family_coronary_disease:
  name: Family history of coronary disease
  kind: history
  background: 0.1
  family_of: known_coronary_disease

family_sudden_death:
  name: Family history of sudden death
  kind: history
  background: 0.006
  family_of: cardiac_arrest

family_asthma:
  name: Family history of asthma
  kind: history
  background: 0.05
  family_of: known_asthma

family_atopy:
  name: Family history of atopy
  kind: history
  background: 0.05
  family_of: atopy

family_thromboembolism:
  name: Family history of thromboembolism
  kind: history
  background: 0.012
  family_of: venous_thromboembolism

family_cardiomyopathy:
  name: Family history of cardiomyopathy
  kind: history
  background: 0.003
  family_of: known_cardiomyopathy

family_hypertrophic_cardiomyopathy:
  name: Family history of hypertrophic cardiomyopathy
  kind: history
  background: 0.001
  family_of: known_hypertrophic_cardiomyopathy

family_tuberculosis:
  name: Family history of tuberculosis
  kind: history
  background: 0.004
  family_of: known_tuberculosis
